import platformdirs
import pytest
from hypothesis import HealthCheck, settings

from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.play import flash_holding
from tools.arena.compiler import NoCompilerError
from tools.arena.solver import Solver
from tools.pilot.pilot import Pilot

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=120,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--retake", action="store_true", help="rewrite the reference pictures")
    parser.addoption("--thorough", action="store_true", help="also the long tests; cc is required")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        for item in items:
            if item.get_closest_marker("thorough"):
                item.add_marker(pytest.mark.skip("long: it runs with --thorough"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """With no C compiler there is no solver, and the tests that ask it are skipped."""
    report = yield
    lacking = call.excinfo and call.excinfo.errisinstance(NoCompilerError)
    if lacking and not item.config.getoption("--thorough"):
        report.outcome, report.longrepr = "skipped", (__file__, 0, "the solver needs a C compiler")
    return report


@pytest.fixture(autouse=True)
def an_english_pc(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path_factory):
    """In place of the user's own."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: folder)
    return folder


@pytest.fixture
def switch_on(capsys):
    """Makes a handheld and switches it on. Given a game, it opens that for two players."""
    made = []

    def switch_on(circuit=None, settings=None, game=None):
        circuit = circuit or Circuit()
        circuit.settings = settings or circuit.settings
        if game:
            circuit.flash = flash_holding(game)
        made.append(Pilot(circuit, seed=1))
        made[-1].run(300)
        if game:
            made[-1].press("A")
            made[-1].settle()
        return made[-1]

    yield switch_on
    for handheld in made:
        handheld.switch_off()


@pytest.fixture(scope="session")
def solver():
    """Exact answers under the full rules, from a program that shares no code with the game."""
    with Solver() as solver:
        yield solver


@pytest.fixture
def pocket(switch_on):
    return switch_on()
