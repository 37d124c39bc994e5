namespace Autodesk.Revit.ApplicationServices;

public enum LanguageType
{
    Unknown = -1,
    English_USA = 0,
    German = 1,
    Spanish = 2,
    French = 3,
    Italian = 4,
    Dutch = 5,
    Chinese_Simplified = 6,
    Chinese_Traditional = 7,
    Japanese = 8,
    Korean = 9,
    Russian = 10,
    Czech = 11,
    Polish = 12,
    Hungarian = 13,
    Brazilian_Portuguese = 14,
    English_GB = 15,
}
