from goldfish.cli import main

main()
