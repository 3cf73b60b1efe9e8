"""The process that a client starts for a stdio server. It starts at once, and only passes bytes."""

import os
import socket
import sys
import threading

server = socket.create_connection(("127.0.0.1", int(sys.argv[1])))


def copy(read, write):
    while chunk := read(2**16):
        write(chunk)
    os._exit(0)


threading.Thread(target=copy, args=(lambda size: os.read(0, size), server.sendall)).start()
with open(1, "wb", buffering=0) as output:
    copy(server.recv, output.write)
