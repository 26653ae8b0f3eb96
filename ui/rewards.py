"""Giving and showing the shop's reward and stamps."""

from typing import Any

from game.deals import Deal
from game.rewards import add_stamp, earns_reward, read_stamps
from ui.clock import today
from ui.context import Context
from ui.dom import Element, aside, link, make


def grant(
    context: Context, deal: Deal, is_replay: bool
) -> tuple[list[Element], list[dict[str, Any]]]:
    """For a win: what to show, and the rewards that it has just earned."""
    shown, earned = [], []
    if reward := context.shop.get("reward"):
        limit, pairs = reward.get("within_moves"), context.shop["pairs"]
        if earns_reward(deal, limit, pairs, is_replay):
            context.store.write("reward", {"day": today(), "code": reward.get("code", "")})
            earned.append(_detail("win", reward))
            shown.append(_voucher(context, reward))
        elif not is_replay:
            hint = context.text("reward_hint", count=limit, size=context.text.size(pairs))
            shown.append(aside(hint))
    if stamps := context.shop.get("stamps"):
        before = read_stamps(context.store.read("stamps"))
        days = add_stamp(before, today(), stamps["days"])
        context.store.write("stamps", days)
        if days != before and len(days) == stamps["days"]:
            earned.append(_detail("stamps", stamps))
    return shown + _stamp_card(context), earned


def in_pocket(context: Context) -> list[Element]:
    """What the player holds: the reward last won, while the shop still offers it, and stamps."""
    reward, won = context.shop.get("reward"), context.store.read("reward")
    holds_it = reward and isinstance(won, dict) and won.get("code") == reward.get("code", "")
    return ([_voucher(context, reward)] if reward and holds_it else []) + _stamp_card(context)


def _stamp_card(context: Context) -> list[Element]:
    stamps = context.shop.get("stamps")
    if not stamps:
        return []
    needed = stamps["days"]
    count = min(needed, len(read_stamps(context.store.read("stamps"))))
    spots = (make("i", "tm-stamped" if spot < count else "") for spot in range(needed))
    caption = aside(context.text("stamps", count=count, total=needed))
    card = make("div", "tm-stamps", make("div", "", *spots, aria_hidden="true"), caption)
    return [card, _voucher(context, stamps)] if count == needed else [card]


def _detail(kind: str, reward: dict[str, Any]) -> dict[str, Any]:
    return {"kind": kind} | {key: reward.get(key, "") for key in ("message", "code", "link")}


def _voucher(context: Context, reward: dict[str, Any]) -> Element:
    voucher = make("div", "tm-voucher", make("div", "", reward["message"], dir="auto"))
    if "code" in reward:
        voucher.append(make("code", "", reward["code"], dir="auto"))
    if "link" in reward:
        voucher.append(link(context.text("reward_link"), reward["link"]))
    return voucher
