// Both languages are in the page; the style sheet shows the one that `lang` names.
document.querySelector("#language")?.addEventListener("click", () => {
  const root = document.documentElement;
  root.lang = root.lang === "ko" ? "en" : "ko";
  document.dispatchEvent(new Event("relabel"));
});
