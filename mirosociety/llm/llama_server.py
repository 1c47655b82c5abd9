"""llama.cpp's server as a child process: `python llama_server.py FILE PARALLEL THREADS`.

It reads a key from standard input, prints its address or what went wrong, and lives until standard
input closes. So it cannot outlive its parent, hold up its exit, or take it down in a crash.
"""

import os
import sys

CONTEXT = 6144  # tokens for each parallel call


def serve(path: str, parallel: int, threads: int, key: str) -> None:
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = path
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
    params.ui = params.endpoint_slots = False
    params.verbosity = -1
    params.n_parallel, params.n_ctx = parallel, parallel * CONTEXT
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    params.cache_ram_mib = 1024  # of old prompts; the default would fill a laptop
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)  # the server's own shutdown waits half a minute for calls under way


if __name__ == "__main__":
    try:
        serve(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), input())
    except (ImportError, OSError, RuntimeError) as error:
        print(error)
