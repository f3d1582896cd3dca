from branchwise.server.cli import main

main()
