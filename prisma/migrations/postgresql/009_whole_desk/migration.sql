ALTER TABLE "Strategy" ADD COLUMN "drawdownLimit" BIGINT;

ALTER TABLE "Strategy" ADD COLUMN "archived" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Strategy" ADD COLUMN "pastOwners" TEXT;

ALTER TABLE "Decision" ADD COLUMN "sizing" TEXT;

CREATE TABLE "Rate" (
    "base" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "rate" TEXT NOT NULL,
    "series" TEXT,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "at" BIGINT NOT NULL,

    CONSTRAINT "Rate_pkey" PRIMARY KEY ("base", "currency", "day")
);

CREATE INDEX "Decision_strategyId_idx" ON "Decision"("strategyId");

ALTER TABLE "Review" ADD COLUMN "lastSettingId" INTEGER;

ALTER TABLE "Review" ADD COLUMN "totals" TEXT;

ALTER TABLE "Review" ADD COLUMN "sizes" TEXT;

ALTER TABLE "DayTally" ADD COLUMN "lastOpenedAt" BIGINT NOT NULL DEFAULT 0;

UPDATE "Desk" SET "tallyFormat" = 3 WHERE NOT EXISTS (SELECT 1 FROM "Entry");
