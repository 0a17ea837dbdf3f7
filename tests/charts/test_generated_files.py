from tools.renew_generated import generated


def test_generated_files_are_current():
    stale = [p.name for p, text in generated().items() if p.read_text(encoding="utf-8") != text]
    assert not stale, "Run `make schema` to renew these."
