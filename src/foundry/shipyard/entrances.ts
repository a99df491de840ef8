/** The buttons and menus that load the browser, the importer, the quick start and the system check. */
export function openEntrances(): void {}
