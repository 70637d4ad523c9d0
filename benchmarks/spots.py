"""The tables that are timed."""

from dataclasses import replace

import numpy as np

from pokercalc.engine import Spot

FINAL_TABLE = Spot(
    stacks=(14000, 6200, 21500, 9000, 3100, 17800, 11000, 7400, 12500),
    small_blind=500,
    big_blind=1000,
    ante=125,
    payouts=(3000, 2000, 1400, 1000, 750, 560, 430, 330, 260),
)
BUBBLE = Spot(stacks=(4000, 3000, 2000, 1000), small_blind=100, big_blind=200, payouts=(50, 30, 20))
HEADS_UP = Spot(stacks=(1000, 1000), small_blind=50, big_blind=100, model="chips")

_OTHER_STACKS_IN_HUNDREDS = """
169 117 249 399 658 321 201 171 502 933 359 125 152 911 342 88 280 131 191 211 180 437 284 196 396 531 94 248 149 263
120 301 289 240 142 225 138 115 347 136 674 490 73 359 137 304 306 73 252 248 583 130 498 137 235 165 819 442 1631 465
537 535 194 283 765 225 339 292 455 230 267 352 319 162 556 119 128 121 585 230 150 134 399 142 122 456 128 237 295
217 286 758 207 123 82 257 232 357 214 212 179 206 332 227 318 1125 415 98 1000 379 153 561 301 193 190 148 307 628
236 399 1105 127 356 239 141 145 294 402 204 308 492 365 546 410 418 1067 459 325 488 156 234 518 462 878 299 106 1162
638 141 778 304 83 221 208 905 170 248 244 228 156 346 631 460 155 132 323 181 191 91 1164 564 150 561 760 55 202 226
468 273 253 285 1088 1348 205 155 1957 149 199 305 417 611 390
"""
MONEY_BUBBLE = Spot(
    stacks=(21000, 9500, 44000, 15500, 30000, 12000, 26000, 18000),
    small_blind=1000,
    big_blind=2000,
    big_blind_ante=2000,
    other_stacks=tuple(100 * int(stack) for stack in _OTHER_STACKS_IN_HUNDREDS.split()),
    payouts=(9000, 4993, 3537, 2770, 2291, 1963, 1722, 1537, 1390, *[1100] * 9, *[800] * 18, *[600] * 54, *[450] * 108),
)

# Generated stacks about as deep as the table's, and prizes that fall to a minimum cash of a twentieth of first.
_GENERATED_STACKS = np.random.default_rng(5000).lognormal(np.log(np.median(FINAL_TABLE.stacks)), 0.7, 5000 - 9)
LARGE_FIELD = replace(
    FINAL_TABLE,
    other_stacks=tuple(_GENERATED_STACKS.round().tolist()),
    payouts=tuple(np.maximum(9000 / np.arange(1, 751) ** 0.85, 450).round().tolist()),
)
