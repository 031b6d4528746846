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
