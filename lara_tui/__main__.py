from lara_tui.cli.main import main

main()
