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
Type "cardrow play --seed 5"
Enter
Sleep 1s
Show

# A good move, and then one that throws the win away.
Sleep 1.5s
Left
Sleep 1.5s
Left
Sleep 3s

# Ask why, and go through the folds that show the better end.
Type "w"
Sleep 3.5s
Type "f"
Sleep 1.8s
Type "f"
Sleep 1.8s
Type "f"
Sleep 2.5s
Escape
Sleep 0.6s

# Retry with the folds shown, and follow the marked end to the win.
Type "r"
Sleep 0.6s
Type "s"
Sleep 2s
Right
Sleep 1.6s
Left
Sleep 1.6s
Left
Sleep 1.4s
Left
Sleep 4s
