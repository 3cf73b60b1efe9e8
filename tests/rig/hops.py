"""Real proxies, on their defaults but for a scenario's `timeout`."""

import asyncio
import subprocess
from pathlib import Path

from case import Unplayable

FIRST_PORT = 8100


def nginx(hop, port, behind):
    folders = (
        f"{kind}_temp_path {kind}{port};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    own = hop.switches | ({"proxy_read_timeout": f"{hop.timeout}ms"} if hop.timeout else {})
    config = f"""
        daemon off; master_process off; pid {port}.pid; events {{}}
        http {{
            access_log off; {" ".join(folders)}
            server {{
                listen 127.0.0.1:{port};
                location / {{
                    proxy_pass http://127.0.0.1:{behind};
                    {" ".join(f"{key} {value};" for key, value in own.items())}
                }}
            }}
        }}"""
    return config, ["-p", ".", "-e", "stderr", "-c"]


def haproxy(hop, port, behind):
    """With the timeouts of Debian's own file."""
    config = f"""
        defaults
            mode http
            timeout connect 5s
            timeout client 50s
            timeout server {hop.timeout or 50_000}
        listen mcp
            maxconn 100
            bind 127.0.0.1:{port}
            server mcp 127.0.0.1:{behind}
        """
    return config.rstrip() + "\n", ["-db", "-n", "100", "-f"]


def caddy(hop, port, behind):
    config = f"""{{
            admin off
        }}
        http://127.0.0.1:{port} {{
            bind 127.0.0.1
            reverse_proxy 127.0.0.1:{behind}
        }}"""
    return config, ["run", "--adapter", "caddyfile", "--config"]


CONFIGS = {"nginx": nginx, "haproxy": haproxy, "caddy": caddy}


async def start_hops(via, behind, programs):
    """From the server outwards. Returns the port for the client."""
    for port, hop in enumerate(reversed(via), FIRST_PORT):
        if hop.model_fields_set - {"hop", "timeout", "switches"}:
            raise Unplayable(f"the rig sets only the timeout of {hop.hop}, and nginx's own keys")
        config, flags = CONFIGS[hop.hop](hop, port, behind)
        file = Path(f"{hop.hop}-{port}.conf").resolve()
        file.write_text(config)
        subprocess.Popen([programs[hop.hop], *flags, file])
        await until_listening(port)
        behind = port
    return behind


async def until_listening(port):
    async with asyncio.timeout(30):
        while f":{port:04X} 00000000:0000" not in Path("/proc/net/tcp").read_text():
            await asyncio.sleep(0.05)
