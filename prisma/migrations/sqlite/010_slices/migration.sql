ALTER TABLE "Entry" ADD COLUMN "tags" TEXT;

CREATE INDEX "Entry_closedAt_tradeId_idx" ON "Entry"("closedAt", "tradeId");
CREATE INDEX "Entry_symbol_closedAt_tradeId_idx" ON "Entry"("symbol", "closedAt", "tradeId") WHERE "symbol" IS NOT NULL;
CREATE INDEX "Entry_side_closedAt_tradeId_idx" ON "Entry"("side", "closedAt", "tradeId") WHERE "side" IS NOT NULL;
CREATE INDEX "Entry_tags_closedAt_tradeId_idx" ON "Entry"("tags", "closedAt", "tradeId") WHERE "tags" IS NOT NULL;
CREATE INDEX "Entry_pnl_closedAt_tradeId_idx" ON "Entry"("pnl", "closedAt", "tradeId") WHERE "pnl" = 0;

CREATE TABLE "Annotation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tradeId" INTEGER NOT NULL,
    "note" TEXT,
    "tags" TEXT,
    "isLatest" BOOLEAN NOT NULL,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "at" BIGINT NOT NULL
);

CREATE INDEX "Annotation_tradeId_idx" ON "Annotation"("tradeId");

ALTER TABLE "Strategy" ADD COLUMN "familyId" INTEGER;

CREATE TABLE "Family" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "ownerId" TEXT,
    "currency" TEXT NOT NULL,
    "tried" INTEGER,
    "departed" INTEGER NOT NULL DEFAULT 0,
    "worstDay" BIGINT
);

CREATE UNIQUE INDEX "Family_nameKey_key" ON "Family"("nameKey");

CREATE TABLE "Marker" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "strategyId" INTEGER NOT NULL,
    "day" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "at" BIGINT NOT NULL
);

CREATE UNIQUE INDEX "Marker_strategyId_day_key" ON "Marker"("strategyId", "day");
