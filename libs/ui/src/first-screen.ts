// What the web app's first screen needs. The bundler puts all that an entry point names, and that
// any page uses, into the download of whoever imports it, so the first screen cannot use `index.ts`.
export type { AccountTask } from './controls/credential-fields';
export { FocusOnArrival } from './controls/focus-on-arrival';
export { keepFocus } from './controls/keep-focus';
export { surviveTranslators } from './controls/survive-translators';
export { Face } from './face/face';
export { Icon } from './icon/icon';
export { fetched } from './requests/fetched';
export { FormTask } from './requests/form-task';
export { remark } from './requests/remark';
export { TaskStatus } from './requests/task-status';
export { untilAnswered } from './requests/until-answered';
export {
  givenSiteName,
  isLookServed,
  showSiteLook,
  siteName,
  type SiteLook,
} from './site/site-look';
export { ignoreSecondTaps } from './taps/ignore-second-taps';
export { moment } from './words/dates';
export { isolated, levelName, nameOf, phaseName, presetName, rulesName } from './words/vocabulary';

export { default as Bell } from 'lucide/dist/esm/icons/bell.mjs';
export { default as CalendarDays } from 'lucide/dist/esm/icons/calendar-days.mjs';
export { default as ChevronRight } from 'lucide/dist/esm/icons/chevron-right.mjs';
export { default as CircleQuestionMark } from 'lucide/dist/esm/icons/circle-question-mark.mjs';
export { default as Eye } from 'lucide/dist/esm/icons/eye.mjs';
export { default as House } from 'lucide/dist/esm/icons/house.mjs';
export { default as Info } from 'lucide/dist/esm/icons/info.mjs';
export { default as LogOut } from 'lucide/dist/esm/icons/log-out.mjs';
export { default as MenuIcon } from 'lucide/dist/esm/icons/menu.mjs';
export { default as Play } from 'lucide/dist/esm/icons/play.mjs';
export { default as Settings } from 'lucide/dist/esm/icons/settings.mjs';
export { default as Shield } from 'lucide/dist/esm/icons/shield.mjs';
export { default as SlidersHorizontal } from 'lucide/dist/esm/icons/sliders-horizontal.mjs';
export { default as Swords } from 'lucide/dist/esm/icons/swords.mjs';
export { default as Trophy } from 'lucide/dist/esm/icons/trophy.mjs';
export { default as UserPen } from 'lucide/dist/esm/icons/user-pen.mjs';
export { default as UserPlus } from 'lucide/dist/esm/icons/user-plus.mjs';
export { default as Users } from 'lucide/dist/esm/icons/users.mjs';
export { default as X } from 'lucide/dist/esm/icons/x.mjs';
