namespace Lintel.Addin;

internal static class Guard
{
    /// <summary>For what Revit's events and its message loop call: an exception that reached the loop would end Revit.</summary>
    public static void Run(Action work)
    {
        try
        {
            work();
        }
        catch (Exception error)
        {
            Installation.Log.Write(error.ToString());
        }
    }
}
