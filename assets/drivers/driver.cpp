// Calls a solution's function on each line of cards. CARDROW_FUNCTION names the function, and
// CARDROW_OWNER its class if it has one.

#include <bits/stdc++.h>

// This comes before the solution, which may have macros such as `#define int long long`.
namespace cardrow {

// It reads with C's stdio, since a solution may have closed or untied the C++ streams.
template <class Card>
bool read_row(std::vector<Card>& cards) {
    long long value = 0;
    while (std::scanf("%lld", &value) == 1) {
        cards.push_back(static_cast<Card>(value));
        if (std::getchar() != ' ') {
            return true;
        }
    }
    return false;
}

// Nowcoder's function also takes the count.
template <class Card, class Function>
auto call(Function function, std::vector<Card>& cards) {
    if constexpr (std::is_invocable_v<Function, std::vector<Card>&>) {
        return function(cards);
    } else {
        int count = static_cast<int>(cards.size());
        return function(cards, count);
    }
}

template <class Function>
void serve(Function function) {
    constexpr bool takes_ints = std::is_invocable_v<Function, std::vector<int>&> ||
                                std::is_invocable_v<Function, std::vector<int>&, int&>;
    std::vector<std::conditional_t<takes_ints, int, long long>> cards;
    while (read_row(cards)) {
        std::ostringstream answer;
        answer << std::boolalpha << call(function, cards);
        std::cout.flush();
        std::printf("\n%s\n<cardrow: end of answer>\n", answer.str().c_str());
        std::fflush(stdout);
        cards.clear();
    }
}

}  // namespace cardrow

using namespace std;

#define main cardrow_unused_main
#include "solution.cpp"
#undef main
#undef int

// The object is on the heap, since a solution may hold a large table.
#ifdef CARDROW_OWNER
#define CARDROW_CALL std::make_unique<CARDROW_OWNER>()->CARDROW_FUNCTION
#else
#define CARDROW_CALL CARDROW_FUNCTION
#endif

int main() {
    cardrow::serve([](auto&... arguments) -> decltype(CARDROW_CALL(arguments...)) {
        return CARDROW_CALL(arguments...);
    });
}
