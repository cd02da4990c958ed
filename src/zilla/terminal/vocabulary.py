"""The words that can be typed or piped in: those of every language, in any letter case."""

from functools import cache

from zilla.language.catalogue import LANGUAGES, SIGNS, Language, language
from zilla.terminal.output import in_ascii


def command_for(text: str) -> str | None:
    return _commands().get(_folded(text))


def word_for(words: Language, command: str) -> str:
    return words.say(f"word.{command}").split(", ")[0]


@cache
def _commands() -> dict[str, str]:
    return {
        _folded(word): key.removeprefix("word.")
        for code in LANGUAGES
        for currency in SIGNS
        for key, spellings in language(code, currency).texts.items()
        if key.startswith("word.")
        for word in spellings.split(", ")
    }


def _folded(text: str) -> str:
    return in_ascii(" ".join(text.lower().split()))
