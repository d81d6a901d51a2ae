ALTER TABLE "Entry" ADD COLUMN "withoutSeconds" BOOLEAN;
