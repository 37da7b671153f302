from xpqc.cli import main

main()
