import shutil
import sys
from pathlib import Path

from tea_memory.server import Server
from tea_memory.shop import read_shop
from tea_memory.site import render

site = render(read_shop(Path("shop")))
if sys.argv[1] == "serve":
    server = Server(site, 8000)
    print(server.url, flush=True)
    server.serve_forever()
shutil.rmtree("_site", ignore_errors=True)
for name, data in site.items():
    Path("_site", name).parent.mkdir(parents=True, exist_ok=True)
    Path("_site", name).write_bytes(data)
