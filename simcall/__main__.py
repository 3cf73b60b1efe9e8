from simcall.cli.app import main

main()
