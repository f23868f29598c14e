# A second transcription of the General Staff's totals, by Lod Softworks. It runs newest first.
holds: claims
columns: {date: date, url: sourceUri}
wide:
  personnel: Personnel
  fixedWingAircraft: Jets
  rotaryWingAircraft: Helicopters
  tanks: Tanks
  afvs: Armored Vehicles
  artillery: Artillery
  rocketSystems: MLRS
  airDefense: AA Systems
  uavs: UAVs
  ships: Ships
  submarines: Submarines
  unarmoredVehicles: Vehicles & Fuel Tanks
  specialEquipment: Special Equipment
  missiles: Cruise Missiles
constants: {source: Ukraine General Staff, side: Russia}
sources:
  Ukraine General Staff: {group: UA Source, side: Ukraine}
published:
  name: orc-losses.json
  url: https://raw.githubusercontent.com/lod-db/orc-losses/01f978c94cc59abdd623051c998414f912eb6343/russian-losses.json
  sha256: 9851d150b8894b206c839e9452c0382448cb658864f391c4440394a253b34c6c
  credit: >-
    Ukraine's General Staff, transcribed. MIT, © Lod Softworks LLC and contributors
