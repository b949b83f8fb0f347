"""Stands in for tailscale, cloudflared and ngrok. It asks the stand-in service what to do, and prints as they do."""

import json
import os
import socket
import sys

_OUTPUT = {
    "tailscale": "Available on the internet:\n\n{url}/\n|-- proxy http://127.0.0.1:8000\n\nPress Ctrl+C to exit.",
    "cloudflared": """\
2026-01-01T10:00:00Z INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)
2026-01-01T10:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
2026-01-01T10:00:01Z INF +-------------------------------------------------------+
2026-01-01T10:00:01Z INF |  Your quick Tunnel has been created! Visit it at:     |
2026-01-01T10:00:01Z INF |  {url}  |
2026-01-01T10:00:01Z INF +-------------------------------------------------------+""",
    "ngrok": '{{"addr":"http://127.0.0.1:8000","lvl":"info","msg":"started tunnel","url":"{url}"}}',
}

if __name__ == "__main__":
    control_port, name, *arguments = sys.argv[1:]
    output = sys.stderr if name == "cloudflared" else sys.stdout
    with socket.create_connection(("127.0.0.1", int(control_port))) as service, service.makefile("rw") as line:
        print(json.dumps({"name": name, "arguments": arguments, "pid": os.getpid()}), file=line, flush=True)
        told = json.loads(line.readline())
        print(told["says"], file=output, flush=True)
        if told["url"]:
            print(_OUTPUT[name].format(url=told["url"]), file=output, flush=True)
        if not told["fails"]:
            line.read()
    sys.exit(1)
