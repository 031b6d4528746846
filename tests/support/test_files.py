import pytest

from game.support.files import Watcher


def test_save_is_noticed_within_a_tenth_of_a_second_but_not_half_written(tmp_path, monkeypatch):
    def look_after(seconds):
        nonlocal now
        now += seconds
        return watcher.has_changed()

    now, file = 0.0, tmp_path / "mine.txt"
    monkeypatch.setattr("time.monotonic", lambda: now)
    watcher = Watcher(file)
    file.write_text("half")
    assert not look_after(0.05)
    file.write_text("half, and the rest")
    assert [look_after(0.05) for _ in range(3)] == [False, True, False]


@pytest.mark.parametrize("size", [10, 4_000_000])
def test_save_that_leaves_the_time_and_size_alone_is_noticed(tmp_path, monkeypatch, size):
    """As on a USB stick, whose clock ticks once in two seconds."""
    now, file, noticed = 0.0, tmp_path / "mine.txt", []
    monkeypatch.setattr("time.monotonic", lambda: now)
    monkeypatch.setattr("game.support.files.stamp", lambda path: (1, size))
    file.write_bytes(b"#" * size)
    watcher = Watcher(file)
    for look in range(100):
        now += 0.05
        if look == 45:
            file.write_bytes(b"." * size)
        noticed.append(watcher.has_changed())
    assert noticed.count(True) == 1
