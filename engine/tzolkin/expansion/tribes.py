"""The thirteen tribes."""

from collections.abc import Mapping, Sequence

from engine.tzolkin.expansion import components as printed
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.pieces import Block, Gear, Space


class AhChuyKak(Customs):
    def picks_after_placing(self, on_gears: int) -> int:
        return 1 if on_gears >= printed.PLACED_BEFORE_PICKING else 0


class AhauChamahez(Customs):
    def step_up_fee(self) -> int:
        return printed.STEP_UP_CORN

    def uses_a_turn(self) -> int:
        return self.edition.ahau_chamahez_uses


class Ahmakiq(Customs):
    def may_pass(self) -> bool:
        return True


class Bacab(Customs):
    def least_corn(self) -> int:
        return self.edition.bacab_least_corn

    def beggar_corn(self) -> int:
        return self.edition.bacab_beggar_corn


class Balam(Customs):
    def step_down_fee(self, steps: int, has_free_choice: bool) -> int:
        return -self.edition.balam_corn if steps else 0


class CitBolonTum(Customs):
    def last_space(self, gear: Gear) -> int:
        return super().last_space(gear) + 1

    def space_price(self, space: Space, taken: Sequence[Space]) -> int:
        """Cap the price of the turn's highest space.

        Only that space is cheap, so a new highest one makes the previous one cost its full price.
        """
        cheap = max([self.edition.cit_bolon_tum_price, *(other.number for other in taken)])
        return min(space.number, cheap)


class Huracan(Customs):
    def gears_worked(self, gear: Gear) -> Sequence[Gear]:
        return (gear, printed.PAIRED_GEARS[gear]) if gear in printed.PAIRED_GEARS else (gear,)


class Itzamna(Customs):
    def advance_price(self, level: int) -> int:
        return printed.ITZAMNA_ADVANCE_BLOCKS[level]

    def may_choose_bonus(self) -> bool:
        return True


class Ixtab(Customs):
    def wealth_kept(self) -> int:
        return printed.IXTAB_WEALTH

    def starts_a_step_down(self) -> bool:
        return True


class VacubCaquix(Customs):
    def may_skip(self) -> bool:
        return True


class XamanEk(Customs):
    def sale_prices(self) -> Mapping[Block, int]:
        return self.edition.xaman_ek_prices


class Yaluk(Customs):
    def starting_workers(self) -> int:
        return printed.YALUK_WORKERS

    def ration(self) -> int:
        return super().ration() + printed.YALUK_EXTRA_CORN

    def starving_vp(self) -> int:
        return printed.YALUK_STARVING_VP


class Yumkaax(Customs):
    def surcharges(self) -> Sequence[int]:
        return self.edition.yumkaax_surcharges


TRIBES: dict[str, type[Customs]] = {
    "ah_chuy_kak": AhChuyKak,
    "ahau_chamahez": AhauChamahez,
    "ahmakiq": Ahmakiq,
    "bacab": Bacab,
    "balam": Balam,
    "cit_bolon_tum": CitBolonTum,
    "huracan": Huracan,
    "itzamna": Itzamna,
    "ixtab": Ixtab,
    "vacub_caquix": VacubCaquix,
    "xaman_ek": XamanEk,
    "yaluk": Yaluk,
    "yumkaax": Yumkaax,
}
