from game.support.settings import recall, remember


def test_remembering_one_choice_keeps_the_others():
    remember("from a newer version", 7)
    remember("language", "zh")
    assert recall() == {"from a newer version": 7, "language": "zh"}
