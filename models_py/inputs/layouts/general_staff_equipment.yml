# The General Staff's running totals of Russian equipment, transcribed by Petro Ivaniuk. On
# 2022-05-01 `military auto` and `fuel tank` merge into `vehicles and fuel tanks`.
holds: claims
columns: {date: date}
wide:
  aircraft: Jets
  helicopter: Helicopters
  tank: Tanks
  APC: Armored Vehicles
  field artillery: Artillery
  MRL: MLRS
  anti-aircraft warfare: AA Systems
  drone: UAVs
  naval ship: Ships
  submarines: Submarines
  military auto: Vehicles
  fuel tank: Fuel Tanks
  vehicles and fuel tanks: Vehicles & Fuel Tanks
  special equipment: Special Equipment
  cruise missiles: Cruise Missiles
  mobile SRBM system: Mobile SRBM Systems
  ground robotic systems: Ground Robotic Systems
categories:
  Vehicles: {parent: Vehicles & Fuel Tanks}
  Fuel Tanks: {parent: Vehicles & Fuel Tanks}
constants: {source: Ukraine General Staff, side: Russia}
sources:
  Ukraine General Staff: {group: UA Source, side: Ukraine}
published:
  name: russia_losses_equipment.json
  url: https://raw.githubusercontent.com/PetroIvaniuk/2022-Ukraine-Russia-War-Dataset/37655f8bbdd6806d2f94416253116b02a750c97b/data/russia_losses_equipment.json
  sha256: 8c3adf7e039b090560c6ded5071e4a0eb43bcebae825fd1b5c71c073c0980cba
  credit: >-
    Ukraine's General Staff, transcribed. MIT, © 2022 Petro Ivaniuk
