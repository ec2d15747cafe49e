# Remakes the README's animation from the real program. From the top of the repository:
#
#     cargo build --release && vhs assets/demo.tape

Output assets/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 832
Set Height 510
Set Padding 14
Set Framerate 20

Hide
Type "export PATH=$PWD/target/release:$PATH CARDROW_HOME=$(mktemp -d) LC_ALL=C.UTF-8; clear"
Enter
Type "cardrow play --level normal --seed 384670"
Enter
Sleep 1s
Show

# The bigger end throws the win away.
Sleep 2s
Left
Sleep 3s

# Ask why, and then how to see it coming.
Type "w"
Sleep 7s
Type "f"
Sleep 4s

# Retry with hints, and follow the marked end to the win.
Type "r"
Sleep 0.5s
Type "t"
Sleep 0.3s
Type "t"
Sleep 0.3s
Type "t"
Sleep 2s
Right
Sleep 1.5s
Left
Sleep 1.5s
Right
Sleep 1.5s
Right
Sleep 1.5s
Left
Sleep 3.5s

# Watch the AI at work.
Escape
Sleep 1.5s
Type "3"
Sleep 6s
