"""The lobby, the table editor, and each table's chart and house edge."""

from zilla.core import rule_fields as fields
from zilla.core.rules import RULES, Rules
from zilla.language import coaching, rules_text
from zilla.language.catalogue import Language
from zilla.service import tables
from zilla.service.rule_values import canonical_keys, rules_from
from zilla.service.spot_keys import key_of
from zilla.web import panels
from zilla.web.endpoint import AtTable, Body, Call, Json, endpoint


class Draft(Body):
    rules: dict[str, str | bool]

    def read(self) -> Rules:
        return rules_from(canonical_keys(self.rules))


class NamedDraft(Draft):
    name: str
    replace: bool


@endpoint("/api/tables")
def lobby(call: Call, body: Body) -> Json:
    return {"tables": [_listed(call, table) for table in tables.all_tables(call.casino.database)]}


@endpoint("/api/edge")
def edge(call: Call, body: AtTable) -> Json:
    return _edge(call.words, tables.find_table(call.casino.database, body.table).rules)


@endpoint("/api/editor")
def editor(call: Call, body: AtTable) -> Json:
    table = tables.find_table(call.casino.database, body.table)
    return {
        "name": table.name,
        "builtIn": table.built_in,
        "longestName": tables.LONGEST_NAME,
        "fields": [_field(call.words, table.rules, key) for key in RULES],
    }


@endpoint("/api/editor/rules")
def draft_rules(call: Call, body: Draft) -> Json:
    return {"rules": rules_text.rule_lines(call.words, body.read())}


@endpoint("/api/editor/edge")
def draft_edge(call: Call, body: Draft) -> Json:
    return _edge(call.words, body.read())


@endpoint("/api/editor/save")
def save(call: Call, body: NamedDraft) -> Json:
    table = tables.save_table(call.casino.database, body.name, body.read(), replace=body.replace)
    return {"name": table.name}


@endpoint("/api/editor/delete")
def delete(call: Call, body: AtTable) -> Json:
    if call.casino.remove_table(body.table) == call.site.table:
        call.site.table = tables.DEFAULT_TABLE
    return {}


@endpoint("/api/chart")
def chart(call: Call, body: AtTable) -> Json:
    rules = call.casino.table_in_play(body.table).rules
    about = {"rules": rules_text.rule_lines(call.words, rules), **_edge(call.words, rules)}
    return panels.chart(call.words, rules) | about


@endpoint("/api/chart/current")
def current_hand(call: Call, body: AtTable) -> Json:
    from zilla.service.charts import current_spot

    spot = current_spot(call.casino.seat(body.table))
    if spot is None:
        return {"key": None, "name": ""}
    name = call.words.say("chart.current", spot=coaching.spot_name(call.words, spot))
    return {"key": key_of(spot), "name": name}


def _listed(call: Call, table: tables.Table) -> Json:
    words = call.words
    update = call.casino.seat(table.name).look()
    return {
        "name": table.name,
        "title": words.table_title(table.name),
        "builtIn": table.built_in,
        "blurb": words.say(f"table.{table.name}.blurb" if table.built_in else "lobby.own"),
        "rules": rules_text.rule_lines(words, table.rules),
        "balance": words.money(update.view.balance) if update else "",
        "note": words.say("notice.new_rules") if update and update.new_rules else "",
        "fixedBet": table.rules.fixed_bet,
        "bankroll": _typed(words, table.rules, "starting_balance"),
        "bet": _typed(words, table.rules, "min_bet"),
    }


def _edge(words: Language, rules: Rules) -> Json:
    from zilla.service.charts import edge_of

    return {"edge": coaching.house_edge(words, edge_of(rules))}


def _field(words: Language, rules: Rules, key: str) -> Json:
    field: Json = {"key": key, "label": words.say(f"field.{key}")}
    value = getattr(rules, key)
    kind = RULES[key].type
    if isinstance(kind, fields.Switch):
        return field | {"kind": "switch", "value": value}
    if isinstance(kind, fields.Choice):
        choices = [(c, words.texts.get(f"choice.{c}", c)) for c in kind.choices]
        return field | {"kind": "choice", "value": value, "choices": choices}
    if isinstance(kind, fields.WholeNumber):
        return field | {"kind": "number", "value": str(value), "range": (kind.least, kind.most)}
    optional = kind.optional
    return field | {"kind": "amount", "value": _typed(words, rules, key), "optional": optional}


def _typed(words: Language, rules: Rules, key: str) -> str:
    """An amount as a player would type it: no thousands mark, which could be misread."""
    amount = getattr(rules, key)
    return (
        "" if amount is None else str(amount).removesuffix(".00").replace(".", words.decimal_mark)
    )


ROUTES = [lobby, edge, editor, draft_rules, draft_edge, save, delete, chart, current_hand]
