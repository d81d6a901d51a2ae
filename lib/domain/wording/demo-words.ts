export const SYNTHETIC_NOTICE = 'Demo desk: every strategy and trade here is synthetic';
