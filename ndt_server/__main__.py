from ndt_server.cli import main

main(prog_name="ndt")
