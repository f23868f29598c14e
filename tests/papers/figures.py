"""Reference figures."""

# Radford et al. (2023), Table 1: the number of claims, and the mean total on 2023-02-23.
TABLE_1 = {
    ("Russia", "AA Systems"): (233, 339),
    ("Ukraine", "AA Systems"): (13, 1_105),
    ("Russia", "Armored Vehicles"): (400, 6_351),
    ("Ukraine", "Armored Vehicles"): (15, 3_280),
    ("Russia", "Artillery"): (380, 1_483),
    ("Ukraine", "Artillery"): (35, 2_290),
    ("Ukraine", "Civilian Casualties"): (21, 38_155),
    ("Ukraine", "Civilian Deaths"): (46, 13_287),
    ("Ukraine", "Civilian Injuries"): (26, 19_464),
    ("Russia", "Helicopters"): (389, 172),
    ("Ukraine", "Helicopters"): (30, 64),
    ("Russia", "Jets"): (409, 146),
    ("Ukraine", "Jets"): (38, 122),
    ("Russia", "Military Casualties"): (130, 218_800),
    ("Ukraine", "Military Casualties"): (16, 75_538),
    ("Russia", "Military Deaths"): (523, 76_687),
    ("Ukraine", "Military Deaths"): (67, 17_223),
    ("Russia", "Military Injuries"): (44, 148_608),
    ("Ukraine", "Military Injuries"): (8, 33_081),
    ("Russia", "MLRS"): (261, 488),
    ("Ukraine", "MLRS"): (27, 538),
    ("Russia", "Tanks"): (501, 3_380),
    ("Ukraine", "Tanks"): (33, 2_051),
    ("Russia", "UAVs"): (292, 337),
    ("Ukraine", "UAVs"): (40, 1_643),
}
# Its text: military deaths reported per true one, by source group and side.
BIASES = {
    ("RU Source", "Russia"): 0.3,
    ("RU Source", "Ukraine"): 4.3,
    ("UA Source", "Russia"): 2.0,  # "nearly double"
    ("UA Source", "Ukraine"): 1.0,  # no bias found
}
RATIOS = {
    ("Russia", "Military Deaths", "Ukraine", "Military Deaths"): 5.53,
    ("Russia", "Military Casualties", "Russia", "Military Deaths"): 2.9,
    ("Ukraine", "Military Casualties", "Ukraine", "Military Deaths"): 4.9,
}
# Independent maximum-likelihood fits of the mid tolls: n, ξ and σ.
TAIL_FITS = {
    ("brecke", "raw"): (266, 1.3637, 46_329),
    ("brecke", "rescaled"): (304, 1.2787, 227_048),
    ("brecke", "dual"): (304, 1.2792, 227_010),
    ("wikipedia", "raw"): (173, 1.3778, 250_983),
    ("wikipedia", "rescaled"): (156, 2.0193, 1_094_434),
    ("wikipedia", "dual"): (156, 2.0257, 1_091_922),
}
