// Chooses which of the shop's languages to load. The choice is needed before Python starts.

import { peek } from "../records/current.js";

function closest(wanted, offered) {
  try {
    const { language, script } = new Intl.Locale(wanted.replace("_", "-")).maximize();
    const same = offered.filter((tag) => new Intl.Locale(tag).language === language);
    return (
      same.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
      same.find((tag) => new Intl.Locale(tag).maximize().script === script) ??
      same[0]
    );
  } catch {
    return undefined;
  }
}

export const languageAround = (element) => element.closest("[lang]")?.lang;

export function chooseLanguage({ languages, prefix }, asked, ofHostPage) {
  const offered = Object.keys(languages);
  const playersChoice = peek(`${prefix}options`)?.language;
  const candidates = [asked, playersChoice, ofHostPage, ...navigator.languages];
  return candidates.map((candidate) => closest(candidate, offered)).find(Boolean) ?? offered[0];
}
