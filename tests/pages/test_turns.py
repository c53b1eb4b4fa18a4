import threading

import pytest

from logreg_ui.analysis.turns import taking_turns


def test_a_long_run_lets_a_short_one_in_but_never_runs_beside_it():
    inside, done = [], threading.Event()

    def short():
        with taking_turns():
            inside.append("short")
        done.set()

    with taking_turns() as give_way:
        threading.Thread(target=short).start()
        assert not done.wait(0.05) and inside == []
        for _ in range(1_000):
            give_way(0.5)
            if done.wait(0.01):
                break
        assert inside == ["short"]


def test_an_interrupted_run_gives_up_its_turn():
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), taking_turns(interrupt) as give_way:
        give_way(0.5)
    other = threading.Thread(target=taking_turns()(lambda: None), daemon=True)
    other.start()
    other.join(10)
    assert not other.is_alive()
