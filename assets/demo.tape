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
Sleep 2.5s

# Take it back, and look at the hints and the tables.
Type "u"
Sleep 0.8s
Type "t"
Sleep 2.5s
Tab
Sleep 1s
Down
Sleep 0.6s
Left
Sleep 2s
Tab
Sleep 0.6s

# Follow the hints to the win.
Right
Sleep 1.1s
Left
Sleep 1.1s
Left
Sleep 1.1s
Left
Sleep 4s
