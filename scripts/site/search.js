// Runs in each page of the manual and the reference. TypeDoc's own search finds only whole pages of the manual, so its
// dialog gets Pagefind's, which finds sections and quotes them.
addEventListener('DOMContentLoaded', () => {
  const dialog = document.getElementById('tsd-search');
  const element = document.createElement('div');
  dialog.replaceChildren(element);
  new window.PagefindUI({ element, showSubResults: true, showImages: false, excerptLength: 16 });
  // A result in this same page only scrolls it.
  dialog.addEventListener('click', ({ target }) => target.closest('a')?.href && dialog.close());
});
