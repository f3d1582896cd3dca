"""The baseline of `live`: a bare server that sends each message to every other socket."""

import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve


async def main() -> None:
    listeners: set[ServerConnection] = set()
    frame = ""

    async def handle(socket: ServerConnection) -> None:
        nonlocal frame
        if socket.request and socket.request.path == "/listen":
            listeners.add(socket)
            await socket.wait_closed()
            listeners.discard(socket)
            return
        # The frame comes first, so that uploading it is not part of the time.
        async for message in socket:
            if message == "go":
                broadcast(listeners, frame)
            else:
                frame = str(message)
                await socket.send("ready")

    async with serve(handle, "127.0.0.1", 0, compression=None, max_size=None) as server:
        print(next(iter(server.sockets)).getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main())
