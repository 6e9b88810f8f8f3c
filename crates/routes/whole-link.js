// The page's address with each stray # as a query can hold it, or nothing if it has none. A # hides the
// rest of a link: before a colour, among words, or in WordPress's ampersand. `split_link` has the same rule.
// biome-ignore lint/correctness/noUnusedVariables: it is put in front of the scripts that use it.
function wholeLink() {
  const { search, hash } = location;
  const [, hidden, anchor] = hash.match(/^(.*?)(#watch|#main|#:~:.*)?$/);
  const isStray =
    /([=,+&-]|%20)$/.test(search) || /&[\w;#-]+=/.test(hidden) || /[?&]text=[^&]*#\d/.test(search + hidden);
  if (!search || !hidden || !isStray) return;
  const query = (search + hidden).replace(/&#(0*38|x0*26);/gi, "&").replaceAll("#", "%23");
  return new URL(query + (anchor ?? ""), location.href);
}
