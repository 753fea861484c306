// Tells the reader of a browser that is too old for the page. So it is written for any browser.
if (!(window.DecompressionStream && HTMLScriptElement.supports && HTMLScriptElement.supports("importmap"))) {
  document.documentElement.className = "too-old";
}
