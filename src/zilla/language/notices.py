"""What both fronts tell a player about the state of their saved game."""

from zilla.language import looking_back, narration
from zilla.language.catalogue import Language
from zilla.service.casino import Casino, StorageError
from zilla.service.games import Update
from zilla.service.leaving import PartingReview


def standing_notices(words: Language, casino: Casino, update: Update | None) -> list[str]:
    notices = []
    if casino.unsaved_because:
        notices.append(words.say("notice.unsaved", cause=casino.unsaved_because))
    elif casino.practice:
        notices.append(words.say("notice.practice"))
    if update and update.new_rules:
        notices.append(words.say("notice.new_rules"))
    return notices


def farewell(words: Language, casino: Casino, update: Update) -> list[str]:
    saved = [words.say("quit.saved")] if casino.is_saved else []
    return narration.standing(words, update.view) + saved


def parting_review(words: Language, review: PartingReview) -> list[str]:
    if isinstance(review, StorageError):
        return [words.error(review)]
    if isinstance(review, str):
        return [words.say("quit.ungraded")]
    return looking_back.in_brief(words, review) if review else []
