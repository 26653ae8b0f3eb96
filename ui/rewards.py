"""The shop's reward and stamps."""

from game.ledger import Earned
from game.shop import Prize
from ui.context import Context
from ui.dom import Element, aside, link, make


def just_earned(context: Context, earned: Earned) -> list[Element]:
    shown = [_voucher(context, prize) for kind, prize in earned.prizes if kind == "win"]
    if earned.missed:
        size = context.text.size(context.shop["pairs"])
        shown.append(aside(context.text("reward_hint", count=earned.missed, size=size)))
    return shown + _stamp_card(context)


def in_pocket(context: Context) -> list[Element]:
    reward = context.player.ledger.reward_held
    return ([_voucher(context, reward)] if reward else []) + _stamp_card(context)


def _stamp_card(context: Context) -> list[Element]:
    stamps = context.shop["stamps"]
    if not stamps:
        return []
    needed = stamps["days"]
    count = min(needed, len(context.player.ledger.stamps))
    spots = (make("i", "tm-stamped" if spot < count else "") for spot in range(needed))
    caption = aside(context.text("stamps", count=count, total=needed))
    card = make("div", "tm-stamps", make("div", "", *spots, aria_hidden="true"), caption)
    return [card, _voucher(context, stamps)] if count == needed else [card]


def _voucher(context: Context, prize: Prize) -> Element:
    voucher = make("div", "tm-voucher", make("div", "", prize["message"], dir="auto"))
    if prize["code"]:
        voucher.append(make("code", "", prize["code"], dir="auto"))
    if prize["link"]:
        voucher.append(link(context.text("reward_link"), prize["link"]))
    return voucher
