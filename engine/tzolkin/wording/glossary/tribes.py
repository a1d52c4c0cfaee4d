"""The tribes in words."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.language import Translated, mark, tr, trn
from engine.phrasing import commas, labelled
from engine.tzolkin.expansion.components import PLACED_BEFORE_PICKING
from engine.tzolkin.expansion.state import Fate, customs_of
from engine.tzolkin.model import components as base
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.pieces import GOODS_NAMES, Gear, Space
from engine.tzolkin.wording.glossary import prophecies
from engine.tzolkin.wording.glossary.terms import amount_text, blocks_text

NAMES = Translated(
    {
        "ah_chuy_kak": mark("Ah Chuy Kak"),
        "ahau_chamahez": mark("Ahau Chamahez"),
        "ahmakiq": mark("Ahmakiq"),
        "bacab": mark("Bacab"),
        "balam": mark("Balam"),
        "cit_bolon_tum": mark("Cit-Bolon-Tum"),
        "huracan": mark("Huracan"),
        "itzamna": mark("Itzamna"),
        "ixtab": mark("Ixtab"),
        "vacub_caquix": mark("Vacub-Caquix"),
        "xaman_ek": mark("Xaman Ek"),
        "yaluk": mark("Yaluk"),
        "yumkaax": mark("Yumkaax"),
    }
)


class Gift(NamedTuple):
    brief: str
    """A summary that is enough to choose a tribe by."""
    fine_print: str


def listed(numbers: Iterable[int]) -> str:
    return commas(map(str, numbers))


def figure(fate: Fate, word: Callable[[Customs], str]) -> str:
    """Format a number that holds all game, adding in brackets its value under the prophecy."""
    usual, now = word(customs_of(replace(fate, prophecy=""))), word(customs_of(fate))
    return (
        usual
        if now == usual
        else tr(
            "{usual} ({now} under {name})",
            usual=usual,
            now=now,
            name=prophecies.NAMES[fate.prophecy],
        )
    )


def ration_text(fate: Fate) -> str:
    return figure(fate, lambda customs: amount_text("corn", customs.ration()))


def level_prices(customs: Customs) -> str:
    return tr("{prices} blocks", prices=listed(map(customs.advance_price, range(base.TOP_LEVEL))))


def bonus_price(customs: Customs) -> str:
    return blocks_text(customs.advance_price(base.TOP_LEVEL))


def _dearest_space(customs: Customs) -> str:
    small, big = (
        customs.space_price(Space(gear, customs.last_space(gear)), ())
        for gear in (Gear.PALENQUE, Gear.CHICHEN_ITZA)
    )
    return (
        tr("{small} corn at most", small=small)
        if big == small
        else tr("{big} at Chichen Itza", big=big)
    )


def gift(fate: Fate) -> Gift:
    """Describe the fate's tribe, with the numbers that hold under its prophecy."""
    customs = customs_of(fate)
    uses = customs.uses_a_turn()
    prices = commas(f"{GOODS_NAMES[block]} {corn}" for block, corn in customs.sale_prices().items())
    small_end, big_end = customs.last_space(Gear.PALENQUE), customs.last_space(Gear.CHICHEN_ITZA)
    covered_ration = figure(fate, lambda rules: amount_text("corn", rules.ration() - base.RATION))
    return {
        "ah_chuy_kak": Gift(
            tr(
                "After placing {workers} or more workers on gears, you may also pick up one that "
                "was there before.",
                workers=PLACED_BEFORE_PICKING,
            ),
            tr(
                "The start space and quick spaces do not count. The pick-up ends your placing, "
                "and comes before the calendar pile and any quick action."
            ),
        ),
        "ahau_chamahez": Gift(
            trn(
                "Once a turn, pay {corn} corn to do the action one space above the worker you "
                "pick up.",
                "{count} times a turn, pay {corn} corn to do the action one space above the "
                "worker you pick up.",
                uses,
                corn=customs.step_up_fee(),
            ),
            tr(
                "Above a gear's last action lies its free choice. At Chichen Itza this adds to "
                "Theology 1. Type it as `pick Y2 up`."
            ),
        ),
        "ahmakiq": Gift(
            tr("You may pass: end a turn without moving any worker."),
            tr(
                "You may beg first. Since you never have to place, you are never made to beg and "
                "the gods never take pity on you."
            ),
        ),
        "bacab": Gift(
            tr(
                "You begin every turn with at least {least_corn} corn, and begging brings you to "
                "{beggar_corn}.",
                least_corn=customs.least_corn(),
                beggar_corn=customs.beggar_corn(),
            ),
            tr(
                "The corn that begins a turn angers no god, and does not come before feeding. You "
                "may beg whenever you hold less than {beggar_corn}.",
                beggar_corn=customs.beggar_corn(),
            ),
        ),
        "balam": Gift(
            tr(
                "Doing a lower action than your worker's space costs no corn, and earns you "
                "{corn}.",
                corn=-customs.step_down_fee(1, has_free_choice=False),
            ),
            tr(
                "It earns the same however far down you go, and from a free-choice space too. The "
                "corn comes first, so it can pay for the action."
            ),
        ),
        "cit_bolon_tum": Gift(
            tr(
                "The highest space you take in a turn costs {price}, and your workers ride one "
                "space further.",
                price=figure(fate, _dearest_space),
            ),
            tr(
                "The extra space, {small_end} on a small gear and {big_end} at Chichen Itza, is a "
                "free choice. The extra corn for several workers is not reduced. It is your "
                "worker on {small_limit}, or on {big_limit} at Chichen Itza, that forbids turning "
                "the gears two days.",
                small_end=small_end,
                big_end=big_end,
                small_limit=small_end - 1,
                big_limit=big_end - 1,
            ),
        ),
        "huracan": Gift(
            tr(
                "Your workers may act as if on the paired gear: Palenque with Yaxchilan, Tikal "
                "with Uxmal."
            ),
            tr(
                "Each worker still does one action, and stepping down costs the same on either "
                "gear. Chichen Itza has no pair. Type it as `pick P4 Y4`."
            ),
        ),
        "itzamna": Gift(
            tr(
                "Technology levels cost {prices}, and at the top of a track you choose any "
                "track's bonus.",
                prices=figure(fate, level_prices),
            ),
            tr(
                "A bonus still costs {price}. You need no level in the track whose bonus you take.",
                price=figure(fate, bonus_price),
            ),
        ),
        "ixtab": Gift(
            tr(
                "You keep {wealth_kept} wealth tiles, then step down once in a temple.",
                wealth_kept=customs.wealth_kept(),
            ),
            tr("You choose the temple when everyone's tiles are shown, before the first turn."),
        ),
        "vacub_caquix": Gift(
            tr("Once a turn you may skip a gear's lowest free space, and place on the next."),
            tr(
                "You pay for the space you take. The one you skipped stays shut to you until your "
                "turn ends. Type it as `place P skip`."
            ),
        ),
        "xaman_ek": Gift(
            tr("Once a turn you may sell one block for corn: {prices}.", prices=prices),
            tr(
                "Sell before, between or after your workers' moves, but not within an action or "
                "while a Food Day is held. You may still beg after selling."
            ),
        ),
        "yaluk": Gift(
            tr(
                "You start with {starting_workers} workers. Each eats {ration}, or costs you "
                "{starving_vp} VP. One that a farm covers still eats {covered_ration}.",
                starting_workers=customs.starting_workers(),
                ration=ration_text(fate),
                starving_vp=-customs.starving_vp(),
                covered_ration=covered_ration,
            ),
            tr(
                "A Granary saves corn as it does for anyone. You can have no more than "
                "{max_workers} workers.",
                max_workers=base.MAX_WORKERS,
            ),
        ),
        "yumkaax": Gift(
            tr(
                "Placing 2 to 6 workers in a turn costs you only {prices} corn extra.",
                prices=listed(customs.surcharges()[2:]),
            ),
            tr("For everyone else it is {prices}.", prices=listed(base.SURCHARGE[2:])),
        ),
    }[fate.tribe]


def tribe_text(fate: Fate) -> str:
    return labelled(NAMES[fate.tribe], gift(fate).brief)
