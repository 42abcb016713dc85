import pytest

from support import Server


@pytest.fixture
def serve(tmp_path):
    started = []

    def start(*flags, **variables):
        started.append(Server(tmp_path, flags, variables))
        return started[-1]

    yield start
    for each in started:
        if each.process.poll() is None:
            each.kill()


@pytest.fixture
def server(serve):
    return serve()
