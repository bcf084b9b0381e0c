export { Board } from './board/board';
export { FleetRoster } from './fleet/fleet-roster';
export { Icon } from './icon/icon';
export { ShipBerth } from './board/ship-berth';
export { ShipFigure } from './ship/ship-figure';
export { SquareMark } from './board/square-mark';
export { CaptainFlag } from './ocean/captain-flag';
export { colourName, colourOf } from './ocean/colours';
export { OceanChart, type OceanAim } from './ocean/ocean-chart';
