export const BINDINGS = {} as any,
  ENTRY_NAMES = [] as any[],
  PASS_FIELDS = {},
  SETTINGS_FIELDS = {},
  WGSL = "",
  WORKGROUP_SIDE = 8;
