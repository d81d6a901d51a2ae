ALTER TABLE "Entry" ADD COLUMN "assumedOffset" INTEGER;
