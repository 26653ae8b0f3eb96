"""Long seeded play through all of game/, to be run in the page's own Python beside playing.py."""

import json
from collections import defaultdict
from random import Random

from playing import MODES, Device, calendar, offer, on_its_day, stamp_card, teas

from game.days import days_later
from game.play.banner import banner_line
from game.play.calendar import doors
from game.play.result import result_content
from game.play.simon import PADS
from game.play.transfer import pack_win
from game.progress.results import CATEGORIES
from game.setup.choices import Level, Pace
from game.setup.sizes import SIZES, fixed_shape, text_width
from game.setup.texts import Texts
from game.stars import stars

LEVELS, PACES = list(Level), list(Pace)
NAMES = ["Zoë", "Иван", "茶", "🍵 İß", ""]
JUNK = [None, True, -1, 2**70, 0.5, 1e300, float("nan"), "", "é茶🍵", "2026-02-30", [], [[]], {}]


def phone(rng, **changes):
    rewards = [
        offer("POT", stars=3, valid_days=14, repeat="never"),
        offer("DAY", within_moves=200, repeat="daily", until="2027-06-01"),
        offer("FAST", within_seconds=5),
        *(on_its_day(f"D{day}", f"2026-12-{day}") for day in (25, 26, 27, 31)),
        offer("TEN"),
    ]
    decks = {"teas": teas(f"{rng.choice(NAMES)}{n}" for n in range(80)), "few": teas("XYZ")}
    decks["teas"][3] |= {"featured_on": ["2026-12-26", "2027-01-02"]}
    decks["teas"][4] |= {"start": "2026-12-27", "until": "2027-02-01"}
    shop = {"rewards": rewards, "stamps": stamp_card(2), "decks": decks, "rotate": True}
    shop["campaigns"] = calendar([f"2026-12-{day}" for day in (25, 26, 27, 31)])
    return Device("2026-12-25", rng.random(), sizes=list(SIZES.values()), **shop | changes)


def look_at_everything(tab):
    results, player = tab.results, tab.player
    _ = tab.tickets, tab.stamps, tab.prizes, tab.session.missed
    text = Texts(defaultdict(lambda: "{name} ’{date}"), str, str)
    doors(player, tab.device.today), banner_line(player, tab.deal, tab.device.now, text)
    result_content(player, tab.session, tab.device.now, text), text("turn", name="ليلى")
    tab.session.offer_in_play(tab.device.now), tab.deal.stacks
    for category in CATEGORIES:
        for pairs in results.sizes_played(category):
            results.best(category, pairs), results.tally(category, pairs), results.rivals(pairs)
    (
        stars(tab.game.moves, tab.game.pairs),
        fixed_shape(len(tab.deal.cards), 4),
        tab.deal.match_history,
    )
    (
        text_width(tab.deal.cards[0].face["name"]),
        player.shelf.discovered(tab.device.today),
        tab.session.first_result(),
    )


def play_to_the_end(tab, rng):
    while not tab.game.won:
        tab.device.ticks += rng.choice([1, 250, 0.5, 16.7])
        if tab.game.locked or tab.session.table.computer_to_play:
            tab.do("advance")
        elif tab.game.showing and rng.random() < 0.6:
            first, layout = tab.game.showing[0], tab.game.layout
            tab.turn(next(n for n, tea in enumerate(layout) if tea == layout[first] and n != first))
        else:
            tab.turn(rng.choice([n for n, may in enumerate(tab.session.table.may_turn()) if may]))
    look_at_everything(tab)


def every_size_and_level(rng):
    games = 0
    ways = [(mode, "easy") for mode in MODES] + [("computer", level) for level in LEVELS]
    for pairs in sorted(set(SIZES.values())):
        for mode, level in ways:
            tab = phone(rng, pairs=pairs).open(mode=mode, level=level)
            play_to_the_end(tab, rng)
            games += len(tab.finished)
    return games


def step(tab, other_phone, rng):
    device = tab.device
    match rng.randrange(10):
        case 0:
            device.day = str(days_later(device.today, rng.choice([1, 1, 1, 30, -3])))
            tab.do("sync")
        case 1:
            choices = {"mode": MODES, "level": LEVELS, "pace": PACES, "pairs": [2, 6, 8]}
            choices |= {"name_1": NAMES, "name_2": NAMES, "deck": ["teas", "few"]}
            key = rng.choice(list(choices))
            tab.do("choose", key, rng.choice(choices[key]))
        case 2:
            tab.do(rng.choice(["undo", "advance", "new_game"]))
        case 3:
            tab.turn(rng.randrange(12))
        case 4:
            link, arrived = tab.link, other_phone.open()
            for text in (
                pack_win(tab.player),
                link,
                link[: rng.randrange(len(link))],
                link[::-1],
                "é🍵",
            ):
                arrived.take(text)
        case 5:
            for ticket in tab.tickets[:1]:
                tab.use(ticket)
        case 6:
            tab.simon.start()
            for _ in range(40):
                simon = tab.simon
                simon.step() if simon.pause else simon.press(rng.choice([*PADS, simon.sequence[0]]))
        case _:
            tab.do("sync")
            play_to_the_end(tab, rng)
            tab.do("new_game")
    tab.save()


def months_on_two_phones(rng):
    phones = [phone(Random(0), pairs=2), phone(Random(0), pairs=2)]
    tabs = [each.open() for each in phones * 2]
    for _ in range(600):
        number = rng.randrange(len(tabs))
        if rng.random() < 0.1:
            tabs[number] = tabs[number].device.open()
        step(tabs[number], phones[1 - number % 2], rng)
    return phones[0].storage


def damaged(value, rng):
    """Returns the value with one part, at any depth, replaced by something of another type."""
    if isinstance(value, dict | list) and value and rng.random() < 0.8:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = damaged(value[key], rng)
        return value
    return rng.choice(JUNK)


def every_record_damaged(storages, rng):
    opened = 0
    for storage in storages:
        for key, text in storage.items():
            spoilt = (json.dumps(damaged(json.loads(text), rng)) for _ in range(5))
            for wrong in (text, text[: len(text) // 2], "[" * 200, *spoilt):
                device = phone(rng, id=rng.choice(["", "shop"]))
                device.storage = storage | {key: wrong}
                look_at_everything(device.open(mode=rng.choice([None, *MODES])))
                opened += 1
    return opened


def run(released):
    rng = Random(16)
    games = every_size_and_level(rng)
    return games, every_record_damaged([*released, months_on_two_phones(rng)], rng)
