"""Fills in `{tea}` in a one-day reward with the name of that day's tea."""

from game.setup.page_data import Tea
from game.setup.tea_dates import featured_days
from tea_memory.problems import Place, Problems
from tea_memory.schema.sections import OfferConfig, RewardConfig, ShopConfig, TeaConfig

BLANK = "{tea}"


def has_blank(offer: OfferConfig) -> bool:
    """Whether the offer's message has the blank, in any language."""
    return BLANK in str(getattr(offer.message, "by_language", offer.message))


def tea_for(offer: OfferConfig, teas: list[TeaConfig]) -> TeaConfig | None:
    """Returns the tea of the offer's one day, if it has one."""
    if not (isinstance(offer, RewardConfig) and offer.start and offer.start == offer.until):
        return None
    return next((tea for tea in teas if offer.start in featured_days(_dates_of(tea))), None)


def check_blanks(problems: Problems, config: ShopConfig) -> None:
    offers: dict[Place, OfferConfig] = {("reward", n): each for n, each in enumerate(config.reward)}
    if config.stamps:
        offers["stamps",] = config.stamps
    for place, offer in offers.items():
        if has_blank(offer) and not tea_for(offer, config.tea):
            message = f"no tea can be named here, so {BLANK} reads as the word “tea”."
            fix = "It needs an offer for one day, and a tea of the day for that day."
            problems.warn((*place, "message"), f"{message} {fix}")


def _dates_of(tea: TeaConfig) -> Tea:
    dates = Tea(id=tea.id, name=tea.name, featured_on=tea.featured_on or [])
    if tea.start:
        dates["start"], dates["until"] = tea.start, tea.until
    return dates
