// What the released versions offer to macros, modules, scripts and battle files. Names may be added, but never removed
// or changed. Each list is names parted by spaces: `!` marks a required field, and `=a|b` gives its choices.

export const FIELDS_OF_EVERY_COMMAND = `
dice dice.initiative dice.attack dice.confirmation dice.critical dice.damage dice.save dice.check
dice.opposed dice.duration dice.choice dice.ammunition dice.cargo override dice.morale`;

export const COMMANDS = {
  rollInitiative: "ships!",
  group: "ships! name!",
  start: "",
  endTurn: "ship who",
  endRound: "",
  stepBack: "wholeRound",
  resume: "",
  delegate: "ship! on! wholeSide",
  standDown: "ships!",
  passTime: "ship!",
  fire: `
    ship! target! at=hull|crew declared declared.hexes! declared.arc!=fore|port|starboard|aft
    declared.facing=beam|half|end modifier weapon! person`,
  volley: `
    ship! target! at=hull|crew declared declared.hexes! declared.arc!=fore|port|starboard|aft
    declared.facing=beam|half|end modifier`,
  reload: "ship! weapon!",
  unload: "ship! weapon!",
  steer: "ship! steps!=ahead|astern|port|starboard|free-port|free-starboard",
  sail: "ship! to! to.q! to.r!",
  throttle: "ship! speed!",
  leave: "ship!",
  ram: "ship! target! shear approach=astern|rear-quarter|forward-quarter|bow modifier hexes",
  collide: "ship! target! closing",
  grapple: "ship! target! throwers hexes",
  cutLines: "ship! condition!",
  harm: `
    target! ship person name! damage! attack dc save=fortitude|reflex|will spellLevel range distance fire
    part marks damageType onSave=half|none`,
  mend: "ship! condition!",
  dock: "ship! points wait",
  addCondition: `
    ship! kind!=fire|holed|shaken|swept|weapon-damaged|maneuver-loss|speed-loss|shock|sheared|grappled|note
    subject cause turns days`,
  editCondition: "ship! condition! cause turns days",
  clearCondition: "ship! condition!",
  encounter: `
    approaches approaches.ship! approaches.hiding approaches.finish=bright|dulled|unreflective
    approaches.hide approaches.spot approaches.facing=beam|half|end hexes`,
  reveal: "ships!",
  flee: "ship!",
  pursue: "ship! target! hexes desperation=0|2|4 modifier",
  breakOff: "ship!",
  pilot: `
    ship! task!=activate|dock|dock-larger|dock-equal|dock-smaller|bear-one|bear-two|limited|confined|twisty
    take=10|20 weapons modifier target`,
  beginFight: "ship!",
  endFight: "ship!",
  cross: "ship! target! who! hands teleport",
  strike: "ship! who! attack marks! marks.ship! marks.who! distance modifier",
  ready: "ship! who! range",
  grant: "ship! who!",
  surrender: "ship!",
  takePrize: "ship! target!",
  declare: `
    ship! actions! actions.fire actions.fire.by actions.fire.weapon! actions.fire.target!
    actions.fire.module actions.steer actions.steer.by actions.steer.course!=close|hold|open|flee
    actions.steer.target actions.repair actions.repair.by actions.repair.module! actions.douse
    actions.douse.by actions.douse.module! actions.cut actions.cut.by actions.cut.target!`,
  withdraw: "ship! action!",
  finishDeclaring: "ship! done",
  unlock: "ship! unlocked",
  carryOut: "ship! action modifier",
  takePost: "ship! person! post!",
  setDistance: "ship! target! distance!",
  setModule: `
    ship! module! hitPoints repaired burning exploded sheltered masked skill=strength|technology cargo
    flammable smuggled`,
  damageModule: "ship! module name damage!",
  refit: "ship! module points",
  resetInitiative: "",
  stance: "ship! stance!=fight|focus|take|escort|hold|flee target",
  crewAction: `
    ship! who! action!=command|rally|demand|range|study|watch|lay|hurry|evade|trim|brace|patch|tend post
    target modifier`,
  help: "ship! who! name! effect!=attack|defence|rating|saves|hull amount! turns target",
  ruleOnHelp: "ship! who! allow!",
  search: "ship!",
  voyage: "ship! days distance with",
  provision: "ship! air food hands",
  transfer: "ship! target! item! quantity",
  stow: "ship! weapon! stowed!",
  sell: "ship! item! quantity gold",
  refitHull: "ship! refit!=plating|rigging|stripping gold",
  keepPrize: "ship! target! hands! ownCrew",
  sellPrize: "ship! target! gold",
  stripPrize: "ship! target!",
  buy: "ship! weapon! weapon.name! weapon.family! weapon.profiles! gold",
  rebuild: `
    ship! update remove add add.name! add.family! add.profiles! construction construction.tons!
    construction.armourRating! construction.material! construction.maneuverClass! construction.hull!
    construction.helm! construction.helm.kind! construction.helm.rating! construction.crew!
    construction.crew.min! construction.crew.max!`,
  castOff: "ship!",
  beginMapFight: `
    map! decks! decks.ship! decks.squads! decks.doubles decks.doubles.who! decks.doubles.of! still`,
  endMapFight: "ship! places places.who! places.deck! out yielding prisoners abandoned",
  holdShips: "ship! on!",
  strikeOnMap: "ship! who! attack! mark! modifier",
  loadItem: "ship! item! quantity",
  payIn: "ship! person! gold!",
  payOut: "ship! people! gold!",
  takeItem: "ship! item! person! quantity",
  jettison: "ship! item!",
  adjust: "ship! figure! of by to",
  finishActing: "ship! who! done",
  fireAtWill: "ship! on!",
  takeHelm: "ship! who",
  leadGun: `
    ship! target! at=hull|crew declared declared.hexes! declared.arc!=fore|port|starboard|aft
    declared.facing=beam|half|end modifier who! weapon!`,
  use: `
    ship! who! attack! target at=hull|crew weapon person slot distance modifier rolled rolled.attack
    rolled.attack.face! rolled.attack.total! rolled.critical rolled.confirmation rolled.confirmation.face!
    rolled.confirmation.total! rolled.dc rolled.damage! rolled.damage.type! rolled.damage.total!
    rolled.criticalDamage rolled.criticalDamage.type! rolled.criticalDamage.total! paid`,
  endMapRound: "ship! round! places places.who! places.deck! out",
  moveWeapon: "ship! target! weapon! module",
};

export const EVENT_TYPES = `
shot collision harm initiative attack critical damage checks hull part wound lines conditionGained
conditionEnded impact wrecked turnBegan loaded refilled relieved steered throttled coasted warning left
docked watch sightline sighted ambush pursuit paced gap chaseBegins flees brokeOff outpiloted piloted
fightBegan fightEnded shipActs surrendered prize characterInitiative stepBegan crossed strike melee
readied granted waylaid provokes partyInitiative rolledOff gunfire mishap moduleDrawn moduleChanged
ammunition cargo blaze adrift damageControl refitted lineCaught lineCut chase forfeited initiativeReset
morale battleEnded losses fightsOn linesThrown underFire mayRamBack slain deckWon repairsDue spoils
prizeKept prizeSold prizeStripped voyage provisioned transferred stowed bought sold hullRefitted rebuilt
overLimit crewAction help recentred leftMap searched rubble asteroidAhead helmFailed backfire jockeyed
moduleSet distanceSet faceRolled mending handsDown mapResult adjusted itemLoaded itemTaken paidIn
paidOut jettisoned used spent unharmed healed revived rested`;

export const API_FUNCTIONS = "send fire";

export const HOOKS =
  "wildspace.preCommand wildspace.resolved wildspace.shown combatStart combatTurn combatRound";

/** Those shown in Foundry's settings. */
export const SETTINGS = `
ruleset=classic|skill-based|galleon enemies=looks|figures movement=enforce|warn|off criticals-classic
criticals-skill-based shortCrewPenalty specializationHarmsHull flatRamCriticals typedDice crewActions
morale ammunition heroes`;

/** By document and type. Foundry stores a user's choice of sheet by its class name. */
export const SHEET_CLASSES = {
  Actor: { ship: "ShipSheet", galleon: "GalleonSheet", crew: "CrewSheet" },
  Item: {
    weapon: "WildspaceItemSheet",
    module: "WildspaceItemSheet",
    feat: "WildspaceItemSheet",
    cargo: "WildspaceItemSheet",
  },
};

export const CLI_FLAGS = "--help -h --version";

/** Each subcommand with its own flags. */
export const SUBCOMMANDS = {
  install: "--module",
  encounter: "--side --chance --seed --enemy --terrain --offers --sailed-by",
  practice: "",
  replay: "--json",
  import: "--json",
  forecast: "--runs --seed --json",
};

/** What `--json` prints, by subcommand. */
export const JSON_KEYS = {
  replay: "events events.type events.ship events.ship.id events.ship.name state",
  forecast: `
    runs seed draws rounds sides sides.name sides.wins sides.low sides.high ships ships.name ships.side
    ships.lost ships.fled ships.damage ships.casualties ships.boarded ships.taken`,
  import: `
    name tons hull minCrew maxCrew maneuverClass armourRating material keel beam ram helm rating weapons
    arcs warnings notes cost cargo air`,
};
