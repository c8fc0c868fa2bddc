# Model-written and model-labelled. A request with no study should be asked about.
- say: "What's the reaction energy when hydrogen and fluorine combine to give hydrogen fluoride?"
  study: 'report(reaction_energy(["H2", "F2"], ["hydrogen fluoride"]))'
- say: "enthalpy of combustion of ethane, everything gaseous"
  study: 'report(reaction_enthalpy(["ethane", "O2"], ["CO2", "water"]))'
- say: "Gibbs energy for ammonia decomposing into nitrogen and hydrogen at 800 K, please."
  study: 'report(reaction_gibbs_energy(["ammonia"], ["N2", "H2"], temperature=800))'
- say: "I'd like the entropy change on converting methanol to formaldehyde and H2."
  study: 'report(reaction_entropy(["methanol"], ["formaldehyde", "H2"]))'
- say: "isomerisation energy of cyclopropane to propene, relaxed geometries"
  study: 'report(reaction_energy(["cyclopropane"], ["propene"], relax=True))'
- say: "Ethanol loses water and leaves ethylene behind. ΔH in kJ/mol?"
  study: 'report(reaction_enthalpy(["ethanol"], ["ethylene", "water"]), unit="kJ/mol")'
- say: "Burn propane completely in oxygen and tell me the free energy change."
  study: 'report(reaction_gibbs_energy(["propane", "O2"], ["CO2", "water"]))'
- say: "Reaction energy for turning methane into ammonia."
- say: "With PBE, how exothermic is hydrogenating acetylene all the way to ethane? Enthalpy."
  study: 'method(functional="PBE"); report(reaction_enthalpy(["acetylene", "H2"], ["ethane"]))'
- say: "Formic acid can break down to CO and water; I need the electronic energy of that."
  study: 'report(reaction_energy(["formic acid"], ["CO", "water"]))'
- say: "dG of butane rearranging to isobutane"
  study: 'report(reaction_gibbs_energy(["butane"], ["isobutane"]))'
- say: "Please calculate enthalpy for obtaining of methanol from carbon dioxide and hydrogen, with water as by-product."
  study: 'report(reaction_enthalpy(["carbon dioxide", "H2"], ["methanol", "water"]))'
- say: "entropy of combusion of hydrogen to steam at 1000 K"
  study: 'report(reaction_entropy(["H2", "O2"], ["water"], temperature=1000))'
- say: "Steam reforming, so methane and water giving CO and H2: free energy at 900, 1000 and 1100 K."
  study: 'report(reaction_gibbs_energy(["methane", "water"], ["CO", "H2"], temperature=[900, 1000, 1100]))'
- say: "How much energy is released as CO is oxidised by O2 to CO2? Electronic only, eV."
  study: 'report(reaction_energy(["CO", "O2"], ["CO2"]), unit="eV")'
- say: "What's the enthalpy of decomposition of acetone?"
- say: "Add HCl across ethylene to make chloroethane and report ΔE with B3LYP."
  study: 'method(functional="B3LYP"); report(reaction_energy(["ethylene", "HCl"], ["chloroethane"]))'
- say: "For the keto-enol pair, enthalpy of going from acetaldehyde to vinyl alcohol."
  study: 'report(reaction_enthalpy(["acetaldehyde"], ["vinyl alcohol"]))'
- say: "Nitrous oxide splits into N2 and O2 over our catalyst. What's the gas-phase Gibbs energy for it?"
  study: 'report(reaction_gibbs_energy(["nitrous oxide"], ["N2", "O2"]))'
- say: "ΔS, ethylene dimerising to cyclobutane"
  study: 'report(reaction_entropy(["ethylene"], ["cyclobutane"]))'
- say: "Diels-Alder of butadiene with ethylene to cyclohexene: reaction energy in kcal/mol with all three optimized."
  study: 'report(reaction_energy(["butadiene", "ethylene"], ["cyclohexene"], relax=True), unit="kcal/mol")'
- say: "Heat of combustion of methanol vapour, BLYP, kJ/mol."
  study: 'method(functional="BLYP"); report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]), unit="kJ/mol")'
- say: "If ammonia is made out of N2 and H2 at 700 K and 150 bar, what is the change in Gibbs energy?"
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["ammonia"], temperature=700, pressure=150))'
- say: "Rate constant for OH abstracting a hydrogen from methane at 298 K."
- say: "OH takes a hydrogen from methane, leaving methyl and water. Reaction energy?"
  study: 'report(reaction_energy(["OH", "methane"], ["methyl", "water"]))'
- say: "Could I get both the enthalpy and the entropy for dehydrogenating propane to propene and H2?"
  study: 'report(reaction_enthalpy(["propane"], ["propene", "H2"])); report(reaction_entropy(["propane"], ["propene", "H2"]))'
- say: "free energy of the water-gas shift reaction at 500 K"
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=500))'
- say: "Acetic acid and methanol condense to methyl acetate plus water; what's the enthalpy change in the gas?"
  study: 'report(reaction_enthalpy(["acetic acid", "methanol"], ["methyl acetate", "water"]))'
- say: "HNC relative to HCN as an isomerization energy, HCN being the reactant, in LDA and PBE."
  study: 'method(functional=["LDA", "PBE"]); report(reaction_energy(["HCN"], ["HNC"]))'
- say: "Ozone oxidises NO to NO2 and becomes O2 itself. I want ΔG at 220 K."
  study: 'report(reaction_gibbs_energy(["ozone", "NO"], ["NO2", "O2"], temperature=220))'
- say: "thermal decomposition of hydrazine into ammonia and N2, entropy"
  study: 'report(reaction_entropy(["hydrazine"], ["ammonia", "N2"]))'
- say: "Combustion enthalpy of ethanol at the G4 level."
- say: "Chlorinating methane with Cl2 yields chloromethane and HCl. How much does the energy drop?"
  study: 'report(reaction_energy(["methane", "Cl2"], ["chloromethane", "HCl"]))'
- say: "Starting from ethylene and steam and ending with ethanol, what is ΔG at 570 K and 60 bar?"
  study: 'report(reaction_gibbs_energy(["ethylene", "water"], ["ethanol"], temperature=570, pressure=60))'
- say: "acetylene torch: enthalpy of burning C2H2 in O2"
  study: 'report(reaction_enthalpy(["C2H2", "O2"], ["CO2", "water"]))'
- say: "Give me the electronic energy for the complete combustion of benzene."
  study: 'report(reaction_energy(["benzene", "O2"], ["CO2", "water"]))'
- say: "Phosgene forms from carbon monoxide and chlorine gas. Reaction entropy at 400 K, thanks!"
  study: 'report(reaction_entropy(["carbon monoxide", "Cl2"], ["phosgene"], temperature=400))'
- say: "We get CO2 and methane when acetic acid decarboxylates. Is that downhill in free energy?"
  study: 'report(reaction_gibbs_energy(["acetic acid"], ["CO2", "methane"]))'
- say: "allene into propyne, enthalpy, hgrid 0.35"
  study: 'method(hgrid=0.35); report(reaction_enthalpy(["allene"], ["propyne"]))'
- say: "Gibbs energy for the conversion into formaldehyde."
- say: "Energy of proton transfer from hydronium to ammonia, making water and ammonium."
  study: 'report(reaction_energy(["hydronium", "ammonia"], ["water", "ammonium"]))'
- say: "The Sabatier process reduces CO2 with hydrogen to methane and water. Its ΔH at 600 K?"
  study: 'report(reaction_enthalpy(["CO2", "H2"], ["methane", "water"], temperature=600))'
- say: "sulphur trioxide giving up oxygen to leave sulphur dioxide and O2, Gibbs, 1100 K"
  study: 'report(reaction_gibbs_energy(["sulfur trioxide"], ["sulfur dioxide", "O2"], temperature=1100))'
- say: "What happens to the entropy when dimethyl ether isomerises to ethanol?"
  study: 'report(reaction_entropy(["dimethyl ether"], ["ethanol"]))'
- say: "Two methyl radicals recombine to ethane. ΔE, optimised, PBE0."
  study: 'method(functional="PBE0"); report(reaction_energy(["methyl"], ["ethane"], relax=True))'
- say: "Enthalpy for H2S burning in oxygen to SO2 and water"
  study: 'report(reaction_enthalpy(["H2S", "O2"], ["SO2", "water"]))'
- say: "How much free energy must go in to split water vapour into hydrogen and oxygen? In eV."
  study: 'report(reaction_gibbs_energy(["water"], ["H2", "O2"]), unit="eV")'
- say: "Isomerisation energy of ethanol to acetone."
- say: "reaction energy for hydrolysing formamide to formic acid and ammonia, in implicit water"
  study: 'method(solvent="water"); report(reaction_energy(["formamide", "water"], ["formic acid", "ammonia"]))'
- say: "Benzene is hydrogenated to cyclohexane; I'd like the heat of that reaction in kcal/mol."
  study: 'report(reaction_enthalpy(["benzene", "H2"], ["cyclohexane"]), unit="kcal/mol")'
- say: "In an engine N2 and O2 make NO. Free energy of reaction at 2200 K?"
  study: 'report(reaction_gibbs_energy(["N2", "O2"], ["NO"], temperature=2200))'
- say: "Entropy of reaction for the combustion of methane."
  study: 'report(reaction_entropy(["methane", "O2"], ["CO2", "water"]))'
- say: "ring opening of oxirane to acetaldehyde, delta E"
  study: 'report(reaction_energy(["oxirane"], ["acetaldehyde"]))'
- say: "Ammonia gets oxidized by O2 to NO and water in the Ostwald step. Enthalpy at 1100 K."
  study: 'report(reaction_enthalpy(["ammonia", "O2"], ["NO", "water"], temperature=1100))'
- say: "Is dry reforming of methane with CO2 to CO and H2 spontaneous at 1000 K?"
  study: 'report(reaction_gibbs_energy(["methane", "CO2"], ["CO", "H2"], temperature=1000))'
- say: "What flame temperature do I reach burning butane in air?"
- say: "Borane and ammonia join to form ammonia borane. Reaction energy using PBE-D3, with relaxation."
  study: 'method(functional="PBE", dispersion="d3"); report(reaction_energy(["borane", "ammonia"], ["ammonia borane"], relax=True))'
- say: "disproportionation of H2O2 to water and oxygen, enthalpy pls"
  study: 'report(reaction_enthalpy(["H2O2"], ["water", "O2"]))'
- say: "Formaldehyde falls apart to H2 and CO. Give ΔH and ΔG."
  study: 'report(reaction_enthalpy(["formaldehyde"], ["H2", "CO"])); report(reaction_gibbs_energy(["formaldehyde"], ["H2", "CO"]))'
- say: "I am needing the entropy of making dimethyl ether and water from methanol at 550 K."
  study: 'report(reaction_entropy(["methanol"], ["dimethyl ether", "water"], temperature=550))'
- say: "Fluoride displaces chloride from chloromethane to give fluoromethane. Overall energy change?"
  study: 'report(reaction_energy(["fluoride", "chloromethane"], ["chloride", "fluoromethane"]))'
- say: "Incomplete combustion this time: methane with O2 going only as far as CO and water. Enthalpy."
  study: 'report(reaction_enthalpy(["methane", "O2"], ["CO", "water"]))'
- say: "cis-2-butene converting to trans-2-butene, Gibbs energy in kJ/mol"
  study: 'report(reaction_gibbs_energy(["cis-2-butene"], ["trans-2-butene"]), unit="kJ/mol")'
- say: "Hydrogenation energy of ethylene with M06-2X, please."
- say: "Urea decomposes to isocyanic acid and ammonia. How much electronic energy does that take?"
  study: 'report(reaction_energy(["urea"], ["isocyanic acid", "ammonia"]))'
- say: "Carbonylation of methanol with CO to acetic acid - heat of reaction at 450 K."
  study: 'report(reaction_enthalpy(["methanol", "CO"], ["acetic acid"], temperature=450))'
- say: "At 250, 300 and 350 K, what's ΔG for NO2 dimerizing to N2O4?"
  study: 'report(reaction_gibbs_energy(["NO2"], ["N2O4"], temperature=[250, 300, 350]))'
- say: "entropy gained when chloroethane eliminates HCl to form ethylene"
  study: 'report(reaction_entropy(["chloroethane"], ["HCl", "ethylene"]))'
- say: "Take ketene, react it with water, get acetic acid. Energy of the reaction, no optimisation."
  study: ['report(reaction_energy(["ketene", "water"], ["acetic acid"]))', 'report(reaction_energy(["ketene", "water"], ["acetic acid"], relax=False))']
- say: "What's the enthalpy change on oxidising ethanol to acetaldehyde and water with O2?"
  study: 'report(reaction_enthalpy(["ethanol", "O2"], ["acetaldehyde", "water"]))'
- say: "Gibbs free energy of combustion for dimethyl ether with revPBE."
  study: 'method(functional="revPBE"); report(reaction_gibbs_energy(["dimethyl ether", "O2"], ["CO2", "water"]))'
- say: "Enthalpy of burning methane to CO2 and water without any oxygen or other reactant."
- say: "energy to turn O2 into ozone, kJ/mol"
  study: 'report(reaction_energy(["O2"], ["ozone"]), unit="kJ/mol")'
- say: "HCN picks up hydrogen and ends as methylamine. I'm after ΔH."
  study: 'report(reaction_enthalpy(["HCN", "H2"], ["methylamine"]))'
- say: "Deacon chemistry: HCl and O2 go to chlorine and water. Free energy at 650 K."
  study: 'report(reaction_gibbs_energy(["HCl", "O2"], ["Cl2", "water"], temperature=650))'
- say: "How does the entropy change when cyclobutene opens to butadiene?"
  study: 'report(reaction_entropy(["cyclobutene"], ["butadiene"]))'
- say: "CO2 and H2 are produced from formic acid. Relax everything and give the reaction energy."
  study: 'report(reaction_energy(["formic acid"], ["CO2", "H2"], relax=True))'
- say: "Propene metathesis affords ethylene and trans-2-butene; enthalpy?"
  study: 'report(reaction_enthalpy(["propene"], ["ethylene", "trans-2-butene"]))'
- say: "ΔG to hydrogenate acetone to isopropanol under 20 bar"
  study: 'report(reaction_gibbs_energy(["acetone", "H2"], ["isopropanol"], pressure=20))'
- say: "Reaction entropy for that decomposition we talked about last week."
- say: "An isodesmic check: propane and methane exchanging to two ethanes. Energy in kcal/mol."
  study: ['report(reaction_energy(["propane", "methane"], ["ethane"]), unit="kcal/mol")', 'report(reaction_energy(["propane", "methane"], ["ethane"], coefficients=[1, 1, 2]), unit="kcal/mol")']
- say: "Bromine adds to ethylene forming 1,2-dibromoethane. What is the reaction enthalpy?"
  study: 'report(reaction_enthalpy(["Br2", "ethylene"], ["1,2-dibromoethane"]))'
- say: "pyrolysis of acetaldehyde into methane and CO at 750 K, free energy"
  study: 'report(reaction_gibbs_energy(["acetaldehyde"], ["methane", "CO"], temperature=750))'
- say: "Work out ΔS for ammonia burning to nitrogen and water."
  study: 'report(reaction_entropy(["ammonia", "O2"], ["N2", "water"]))'
- say: "Hartree-Fock energy of acetonitrile isomerising into methyl isocyanide"
  study: 'method(functional="HF"); report(reaction_energy(["acetonitrile"], ["methyl isocyanide"]))'
- say: "When COS is hydrolysed it gives CO2 and H2S. How much heat is involved?"
  study: 'report(reaction_enthalpy(["COS", "water"], ["CO2", "H2S"]))'
- say: "Butane cracks to ethane and ethylene. Gibbs energy at 800 K and 2 bar?"
  study: 'report(reaction_gibbs_energy(["butane"], ["ethane", "ethylene"], temperature=800, pressure=2))'
- say: "ΔG of ethane losing H2 to give ethylene at -50 K."
- say: "C-H bond dissociation energy of methane"
  study: 'report(bond_dissociation_energy(molecule("methane"), elements="C-H"))'
- say: "For ethanol, what is the dissociation enthalpy of the O-H bond?"
  study: 'report(bond_dissociation_enthalpy(molecule("ethanol"), elements="O-H"))'
- say: "Energy to break the carbon-fluorine bond in fluoromethane, kcal/mol."
  study: 'report(bond_dissociation_energy(molecule("fluoromethane"), elements="C-F"), unit="kcal/mol")'
- say: "hydrazine N–N De with PBE0"
  study: 'method(functional="PBE0"); report(bond_dissociation_energy(molecule("hydrazine"), elements="N-N"))'
- say: "Homolyse the peroxide bond of H2O2 and give me the enthalpy at 400 K."
  study: 'report(bond_dissociation_enthalpy(molecule("H2O2"), elements="O-O", temperature=400))'
- say: "How much energy does the sulphur-hydrogen bond of methanethiol take to break?"
  study: 'report(bond_dissociation_energy(molecule("methanethiol"), elements="S-H"))'
- say: "I'd like to compare C-H dissociation energies in ethane, ethylene and acetylene."
  study: 'report(bond_dissociation_energy(molecule(["ethane", "ethylene", "acetylene"]), elements="C-H"))'
- say: "Dissociation energy of the O-H bond in benzene."
- say: "phenol O-H bond enthalpy in kJ/mol, B3LYP"
  study: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy(molecule("phenol"), elements="O-H"), unit="kJ/mol")'
- say: "Nitromethane goes first at the C-N bond. What's its dissociation energy?"
  study: 'report(bond_dissociation_energy(molecule("nitromethane"), elements="C-N"))'
- say: "Dissociation energy for the bond between atoms 1 and 3 in water.xyz."
  study: 'report(bond_dissociation_energy(structure("water.xyz"), atoms=(1, 3)))'
- say: "enthalpy to cleave a silicon-hydrogen bond of silane"
  study: 'report(bond_dissociation_enthalpy(molecule("silane"), elements="Si-H"))'
- say: "Give me the dissociation energies of both the C-O and the O-H bond in methanol."
  study: ['report(bond_dissociation_energy(molecule("methanol"), elements=["C-O", "O-H"]))', 'report(bond_dissociation_energy(molecule("methanol"), elements="C-O")); report(bond_dissociation_energy(molecule("methanol"), elements="O-H"))']
- say: "What does it take, electronically, to pull one hydrogen off ammonia by breaking N-H?"
  study: 'report(bond_dissociation_energy(molecule("ammonia"), elements="N-H"))'
- say: "C-Br in bromomethane: dissociation enthalpy."
  study: 'report(bond_dissociation_enthalpy(molecule("bromomethane"), elements="C-Br"))'
- say: "CASPT2 dissociation energy of the C-C bond in ethane"
- say: "Could you do the carbon-carbon bond energy of acetonitrile, no zero-point, in eV?"
  study: 'report(bond_dissociation_energy(molecule("acetonitrile"), elements="C-C"), unit="eV")'
- say: "bond disociation energy O-Cl hypochlorous acid"
  study: 'report(bond_dissociation_energy(molecule("hypochlorous acid"), elements="O-Cl"))'
- say: "Including thermal corrections, how strong is the aldehyde C-H of formaldehyde?"
  study: 'report(bond_dissociation_enthalpy(molecule("formaldehyde"), elements="C-H"))'
- say: "Does the functional matter for the C-Cl dissociation energy in CCl4? Try PBE and BLYP."
  study: 'method(functional=["PBE", "BLYP"]); report(bond_dissociation_energy(molecule("CCl4"), elements="C-Cl"))'
- say: "The P-H bond of phosphine, energy of homolysis."
  study: 'report(bond_dissociation_energy(molecule("phosphine"), elements="P-H"))'
- say: "Dimethyl ether, C-O scission, ΔH at 298 and 800 K."
  study: 'report(bond_dissociation_enthalpy(molecule("dimethyl ether"), elements="C-O", temperature=[298, 800]))'
- say: "How strong is the disulfide bond in dimethyl disulfide? De is fine."
  study: 'report(bond_dissociation_energy(molecule("dimethyl disulfide"), elements="S-S"))'
- say: "What's the C-H bond dissociation enthalpy?"
- say: "Please, the energy for rupture of the bond between oxygen and hydrogen in water, grid 0.3 bohr."
  study: 'method(hgrid=0.3); report(bond_dissociation_energy(molecule("water"), elements="O-H"))'
- say: "aryl C-H of benzene, dissociation enthalpy, kcal/mol"
  study: 'report(bond_dissociation_enthalpy(molecule("benzene"), elements="C-H"), unit="kcal/mol")'
- say: "Break hydroxylamine at N-O into two radicals; what's the energy cost?"
  study: 'report(bond_dissociation_energy(molecule("hydroxylamine"), elements="N-O"))'
- say: "I need the B-F dissociation energy for boron trifluoride."
  study: 'report(bond_dissociation_energy(molecule("boron trifluoride"), elements="B-F"))'
- say: "C-Cl bond enthalpies for chloromethane, dichloromethane and chloroform"
  study: 'report(bond_dissociation_enthalpy(molecule(["chloromethane", "dichloromethane", "chloroform"]), elements="C-Cl"))'
- say: "How much energy to sever the double bond between the carbons of ethylene?"
  study: ['report(bond_dissociation_energy(molecule("ethylene"), elements="C-C"))', 'report(bond_dissociation_energy(molecule("ethylene"), elements="C=C"))']
- say: "In implicit water, the O-H dissociation energy of formic acid."
  study: 'method(solvent="water"); report(bond_dissociation_energy(molecule("formic acid"), elements="O-H"))'
- say: "Break one of the bonds in acetic acid and tell me the energy."
- say: "HCN losing its hydrogen as an atom: C-H dissociation enthalpy"
  study: 'report(bond_dissociation_enthalpy(molecule("HCN"), elements="C-H"))'
- say: "Both the dissociation energy and the dissociation enthalpy for methylamine's C-N."
  study: 'report(bond_dissociation_energy(molecule("methylamine"), elements="C-N")); report(bond_dissociation_enthalpy(molecule("methylamine"), elements="C-N"))'
- say: "SF6 is famously inert, so how large is the S-F dissociation energy?"
  study: 'report(bond_dissociation_energy(molecule("SF6"), elements="S-F"))'
- say: "acetone c-c homolysis enthalpy"
  study: 'report(bond_dissociation_enthalpy(molecule("acetone"), elements="C-C"))'
- say: "Which is the weakest C-H by dissociation energy: methane, chloroform or fluoroform?"
  study: 'report(lowest(bond_dissociation_energy(molecule(["methane", "chloroform", "fluoroform"]), elements="C-H")))'
- say: "LDA value for breaking nitrogen-fluorine in NF3, as a bond dissociation energy."
  study: 'method(functional="LDA"); report(bond_dissociation_energy(molecule("NF3"), elements="N-F"))'
- say: "Enthalpy of dissociating the H-Cl bond of hydrogen chloride, in kJ/mol."
  study: 'report(bond_dissociation_enthalpy(molecule("hydrogen chloride"), elements="H-Cl"), unit="kJ/mol")'
- say: "Bond dissociation energy between atoms 4 and 9 of water.xyz."
- say: "Run a nudged elastic band from HNC to HCN."
  study: 'report(neb(molecule("HNC"), molecule("HCN")))'
- say: "barrier for acetaldehyde tautomerising to vinyl alcohol, kcal/mol"
  study: 'report(neb(molecule("acetaldehyde"), molecule("vinyl alcohol")), unit="kcal/mol")'
- say: "I need the transition state connecting cyclobutene with butadiene; use nine images."
  study: 'report(neb(molecule("cyclobutene"), molecule("butadiene"), images=9))'
- say: "CI-NEB, formaldehyde to hydroxymethylene, PBE"
  study: 'method(functional="PBE"); report(neb(molecule("formaldehyde"), molecule("hydroxymethylene")))'
- say: "What's the activation energy for getting to acetylene from vinylidene?"
  study: 'report(neb(molecule("vinylidene"), molecule("acetylene")))'
- say: "Minimum energy path between cyclopropane and propene please."
  study: 'report(neb(molecule("cyclopropane"), molecule("propene")))'
- say: "NEB from methane to ethane."
- say: "Product is acetonitrile, reactant methyl isocyanide. Find the saddle and give its height in eV."
  study: 'report(neb(molecule("methyl isocyanide"), molecule("acetonitrile")), unit="eV")'
- say: "elastic band allene to propyne with 7 images, skip the Hessian check"
  study: 'report(neb(molecule("allene"), molecule("propyne"), images=7, confirm=False))'
- say: "How high is the barrier when oxirane rearranges into acetaldehyde?"
  study: 'report(neb(molecule("oxirane"), molecule("acetaldehyde")))'
- say: "Formamide to formimidic acid proton shift: locate the TS with B3LYP."
  study: 'method(functional="B3LYP"); report(neb(molecule("formamide"), molecule("formimidic acid")))'
- say: "Could you string three images between HCN and HNC and climb to the top?"
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=3))'
- say: "nitromethane to methyl nitrite, reaction path and barrier"
  study: 'report(neb(molecule("nitromethane"), molecule("methyl nitrite")))'
- say: "Do an elastic band starting at ethanol."
- say: "Barrier from trans-diazene over to cis-diazene by NEB."
  study: 'report(neb(molecule("trans-diazene"), molecule("cis-diazene")))'
- say: "In implicit water, what is the barrier for vinyl alcohol becoming acetaldehyde?"
  study: 'method(solvent="water"); report(neb(molecule("vinyl alcohol"), molecule("acetaldehyde")))'
- say: "neb cyclopropene to allene, let it work out which atom maps to which"
  study: 'report(neb(molecule("cyclopropene"), molecule("allene"), match_atoms=True))'
- say: "Please find saddle point on way from isocyanic acid to cyanic acid."
  study: 'report(neb(molecule("isocyanic acid"), molecule("cyanic acid")))'
- say: "I want the HCN to HNC barrier under LDA, PBE and BLYP."
  study: 'method(functional=["LDA", "PBE", "BLYP"]); report(neb(molecule("HCN"), molecule("HNC")))'
- say: "Band between ethanol and dimethyl ether, ends left unrelaxed."
  study: 'report(neb(molecule("ethanol"), molecule("dimethyl ether"), relax=False))'
- say: "Find the conical intersection between butadiene and cyclobutene."
- say: "Methoxy radical rearranging to hydroxymethyl: how much activation does it need, kJ/mol?"
  study: 'report(neb(molecule("methoxy"), molecule("hydroxymethyl")), unit="kJ/mol")'
- say: "For HNC turning into HCN give me the barrier and also the reaction energy."
  study: 'report(neb(molecule("HNC"), molecule("HCN"))); report(reaction_energy(["HNC"], ["HCN"]))'
- say: "acetone to propen-2-ol MEP, 6 images, hgrid 0.4"
  study: 'method(hgrid=0.4); report(neb(molecule("acetone"), molecule("propen-2-ol"), images=6))'
- say: "Connect propyne to cyclopropene with a climbing image converged to 0.002 Ha/bohr."
  study: 'report(neb(molecule("propyne"), molecule("cyclopropene"), band_tolerance=0.002))'
- say: "What kinetic barrier separates 2-pyridone from 2-hydroxypyridine?"
  study: 'report(neb(molecule("2-pyridone"), molecule("2-hydroxypyridine")))'
- say: "Going backwards for once: from butadiene, close the ring to cyclobutene, and get the transition state."
  study: 'report(neb(molecule("butadiene"), molecule("cyclobutene")))'
- say: "HCN to HNC elastic band with wB97X-D."
- say: "hydroxylamine to ammonia oxide TS search"
  study: 'report(neb(molecule("hydroxylamine"), molecule("ammonia oxide")))'
- say: "Barrier height on the path that takes ketene to ethynol, thanks."
  study: 'report(neb(molecule("ketene"), molecule("ethynol")))'
- say: "Rigid scan of the H2 bond at 0.6, 0.7, 0.8, 0.9 and 1.0 Å."
  study: 'report(energy(set_distance(molecule("H2"), [0.6, 0.7, 0.8, 0.9, 1.0])))'
- say: "Relaxed scan of water's angle over 95, 100, 105, 110 and 115 degrees."
  study: 'report(energy(relax(set_angle(molecule("water"), [95, 100, 105, 110, 115]), hold=True)))'
- say: "ethane torsion from 0 to 60 in steps of 15, everything else frozen"
  study: 'report(energy(set_dihedral(molecule("ethane"), [0, 15, 30, 45, 60])))'
- say: "Drive the C-C-C-C dihedral of butane through 0, 60, 120 and 180, optimising the rest at each point."
  study: 'report(energy(relax(set_dihedral(molecule("butane"), [0, 60, 120, 180], elements="C-C-C-C"), hold=True)))'
- say: "Potential curve for CO between 1.0 and 1.3 angstrom, every 0.1."
  study: 'report(energy(set_distance(molecule("CO"), [1.0, 1.1, 1.2, 1.3])))'
- say: "In water.xyz stretch atoms 1 and 2 to 1.0, 1.2 and 1.4 Å with the other coordinates relaxing."
  study: 'report(energy(relax(set_distance(structure("water.xyz"), [1.0, 1.2, 1.4], atoms=(1, 2)), hold=True)))'
- say: "CO2 bending potential, unrelaxed, 150 160 170 180"
  study: 'report(energy(set_angle(molecule("CO2"), [150, 160, 170, 180])))'
- say: "Scan the dihedral of water from 0 to 180."
- say: "Constrained optimisations of H2O2 at H-O-O-H = 60, 90, 120, 150, and their energies in kcal/mol."
  study: 'report(energy(relax(set_dihedral(molecule("H2O2"), [60, 90, 120, 150], elements="H-O-O-H"), hold=True)), unit="kcal/mol")'
- say: "How does the dipole of HCl vary as I set the bond to 1.2, 1.3 and 1.4 Å?"
  study: 'report(dipole(set_distance(molecule("HCl"), [1.2, 1.3, 1.4])))'
- say: "Single points along the ozone angle, 110 to 125 by 5, with PBE."
  study: 'method(functional="PBE"); report(energy(set_angle(molecule("ozone"), [110, 115, 120, 125])))'
- say: "methanol C-O-H bend, relaxed, 100/108/116 deg"
  study: 'report(energy(relax(set_angle(molecule("methanol"), [100, 108, 116], elements="C-O-H"), hold=True)))'
- say: "Scan F2 at 1.3, 1.35, 1.4, 1.45 and 1.5 Å and extract the minimum."
  study: 'report(equilibrium_distance(energy(set_distance(molecule("F2"), [1.3, 1.35, 1.4, 1.45, 1.5]))))'
- say: "Binding curve of two stacked benzenes, rigid monomers, at 3.4, 3.8, 4.2 and 5.0 Å, PBE+D3."
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.8, 4.2, 5.0])))'
- say: "Follow the HOMO-LUMO gap while ethylene is twisted rigidly to 0, 20, 40 and 60 degrees."
  study: 'report(gap(set_dihedral(molecule("ethylene"), [0, 20, 40, 60])))'
- say: "Do a rigid scan of butane's torsion at 0, 90 and 180, relaxing all the other atoms while keeping them all frozen."
- say: "I want a relaxed torsional profile for ethanol about C-C-O-H: 0, 60, 120, 180."
  study: 'report(energy(relax(set_dihedral(molecule("ethanol"), [0, 60, 120, 180], elements="C-C-O-H"), hold=True)))'
- say: "five evenly spaced points on the N2 curve from 1.0 to 1.4 A"
  study: 'report(energy(set_distance(molecule("N2"), [1.0, 1.1, 1.2, 1.3, 1.4])))'
- say: "Hold the angle of SO2 at 110, 120 and 130° in turn, let the bonds adjust, and list the energies."
  study: 'report(energy(relax(set_angle(molecule("SO2"), [110, 120, 130]), hold=True)))'
- say: "Without reoptimising, turn O-C-C-O of ethylene glycol to 60, 120 and 180 and get energies."
  study: 'report(energy(set_dihedral(molecule("ethylene glycol"), [60, 120, 180], elements="O-C-C-O")))'
- say: "HF molecule dissociation curve 0.8, 0.9, 1.0, 1.2, 1.5 Å in both LDA and PBE"
  study: 'method(functional=["LDA", "PBE"]); report(energy(set_distance(molecule("HF"), [0.8, 0.9, 1.0, 1.2, 1.5])))'
- say: "Please make relaxed scanning of the C-C-C angle in propane, values 105, 112, 119."
  study: 'report(energy(relax(set_angle(molecule("propane"), [105, 112, 119], elements="C-C-C"), hold=True)))'
- say: "Optimise H2S first, then rigidly bend it to 85, 92 and 100 degrees for energies."
  study: 'report(energy(set_angle(relax(molecule("H2S")), [85, 92, 100])))'
- say: "Run a relaxed scan on ethanol."
- say: "forces on LiH molecule at 1.4, 1.6, 1.8 angstrom"
  study: 'report(forces(set_distance(molecule("LiH"), [1.4, 1.6, 1.8])))'
- say: "For force-field fitting I need 1,2-dichloroethane's Cl-C-C-Cl profile, 0 to 180 every 45 degrees, fully relaxed otherwise."
  study: 'report(energy(relax(set_dihedral(molecule("1,2-dichloroethane"), [0, 45, 90, 135, 180], elements="Cl-C-C-Cl"), hold=True)))'
- say: "frozen-geometry scan of the 2-1-3 angle in water.xyz: 90, 100, 110"
  study: 'report(energy(set_angle(structure("water.xyz"), [90, 100, 110], atoms=(2, 1, 3))))'
- say: "Move atoms 1 and 4 of \"my dimer.xyz\" to 2.7, 2.9 and 3.1 Å, relaxing the rest each time. Energies."
  study: 'report(energy(relax(set_distance(structure("my dimer.xyz"), [2.7, 2.9, 3.1], atoms=(1, 4)), hold=True)))'
- say: "Triplet O2, energy versus bond length: 1.15, 1.20, 1.25, 1.30."
  study: 'report(energy(set_distance(molecule("O2", multiplicity=3), [1.15, 1.20, 1.25, 1.30])))'
- say: "Spin ethane through a whole turn in 20 degree steps, relaxed, and give just the barrier."
  study: 'report(rotation_barrier(molecule("ethane"), angle_step=20))'
- say: "rigid rotor barrier about C-N in methylamine, no relaxation"
  study: 'report(rotation_barrier(molecule("methylamine"), elements="C-N", relax=False))'
- say: "Scan the bond angle of N2 between 100 and 140 degrees."
- say: "Butadiene's C-C-C-C twist at 0, 40, 90 and 180 with the remaining degrees of freedom minimised, B3LYP."
  study: 'method(functional="B3LYP"); report(energy(relax(set_dihedral(molecule("butadiene"), [0, 40, 90, 180], elements="C-C-C-C"), hold=True)))'
- say: "dipole of water vs angle, 90 to 180 step 30, bonds fixed"
  study: 'report(dipole(set_angle(molecule("water"), [90, 120, 150, 180])))'
- say: "Step the Cl2 bond through 1.9, 2.0, 2.1 Å and report the energies in eV."
  study: 'report(energy(set_distance(molecule("Cl2"), [1.9, 2.0, 2.1])), unit="eV")'
- say: "Which of H-O-O-H = 90, 110, 130 is lowest for hydrogen peroxide in a rigid scan?"
  study: 'report(lowest(energy(set_dihedral(molecule("hydrogen peroxide"), [90, 110, 130], elements="H-O-O-H"))))'
- say: "A relaxed bend of HCN, 180 down to 140 in tens."
  study: 'report(energy(relax(set_angle(molecule("HCN"), [180, 170, 160, 150, 140]), hold=True)))'
- say: "methane pair approach curve, interaction energy at 3.5 4.0 4.5 5.0 Å"
  study: 'report(binding_energy(dimer(molecule("methane"), distance=[3.5, 4.0, 4.5, 5.0])))'
- say: "Formic acid: O-C-O-H dihedral at 0, 90 and 180, relaxed, in implicit water."
  study: 'method(solvent="water"); report(energy(relax(set_dihedral(molecule("formic acid"), [0, 90, 180], elements="O-C-O-H"), hold=True)))'
- say: "Stretch LiH from 1.5 to 3 Å on the first excited singlet surface."
- say: "Track the HOMO of NO2 across rigid angles of 125, 135 and 145."
  study: 'report(homo(set_angle(molecule("NO2"), [125, 135, 145])))'
- say: "H2+ curve at 0.9, 1.06, 1.2 and 2.0 angstroms with Hartree-Fock"
  study: 'method(functional="HF"); report(energy(set_distance(molecule("H2", charge=1), [0.9, 1.06, 1.2, 2.0])))'
- say: "At each of H-C-H = 110, 116 and 122 in formaldehyde, optimise what's left and give me the dipole."
  study: 'report(dipole(relax(set_angle(molecule("formaldehyde"), [110, 116, 122], elements="H-C-H"), hold=True)))'
- say: "A quick and dirty unrelaxed look at glyoxal's O-C-C-O torsion, 0, 90, 180, hgrid 0.5."
  study: 'method(hgrid=0.5); report(energy(set_dihedral(molecule("glyoxal"), [0, 90, 180], elements="O-C-C-O")))'
- say: "argon-argon energy at separations 3.4, 3.8, 4.2 Å using PBE-D2"
  study: ['method(functional="PBE", dispersion="d2"); report(energy(dimer(molecule("Ar"), distance=[3.4, 3.8, 4.2])))', 'method(functional="PBE", dispersion="d2"); report(energy(set_distance(molecule("Ar2"), [3.4, 3.8, 4.2])))']
- say: "Open the C-O-C of dimethyl ether to 110, 120, 130 and allow the methyls and everything else to respond."
  study: 'report(energy(relax(set_angle(molecule("dimethyl ether"), [110, 120, 130], elements="C-O-C"), hold=True)))'
- say: "Compare rigid and relaxed energies for ethane at torsions 0 and 60."
  study: 'report(energy(set_dihedral(molecule("ethane"), [0, 60]))); report(energy(relax(set_dihedral(molecule("ethane"), [0, 60]), hold=True)))'
- say: "Scan the CO bond from 1.0 to 1.4 Å in steps of zero."
- say: "Energy of bulk silicon as the cell is strained by -3, -1, 1 and 3 %."
  study: 'report(energy(strained(crystal("Si"), strain=[-3, -1, 1, 3])))'
- say: "relaxed pes, acrolein C-C-C-O dihedral 0 60 120 180, kJ/mol"
  study: 'report(energy(relax(set_dihedral(molecule("acrolein"), [0, 60, 120, 180], elements="C-C-C-O"), hold=True)), unit="kJ/mol")'
- say: "Sort methanol, acetone, water and formaldehyde by dipole moment."
  study: 'report(ranked(dipole(molecule(["methanol", "acetone", "water", "formaldehyde"]))))'
- say: "Screen the gaps of benzene, furan, pyrrole and thiophene, then redo the two smallest at hgrid 0.3."
  study: 'report(gap(best(gap(molecule(["benzene", "furan", "pyrrole", "thiophene"])), count=2), hgrid=0.3))'
- say: "highest HOMO among ammonia, phosphine, H2S?"
  study: 'report(highest(homo(molecule(["ammonia", "phosphine", "H2S"]))))'
- say: "Keep only those of CO2, SO2, NH3 and CH4 whose dipole exceeds 0.5 D."
  study: 'report(within(dipole(molecule(["CO2", "SO2", "NH3", "CH4"])), above="0.5 Debye"))'
- say: "Find the most stable of acetaldehyde, oxirane and vinyl alcohol after optimisation and compute its frequencies."
  study: 'report(frequencies(lowest(energy(relax(molecule(["acetaldehyde", "oxirane", "vinyl alcohol"]))))))'
- say: "Ionisation energies of He, Ne, Ar and Kr, largest to smallest."
  study: 'report(ranked(ionisation_energy(molecule(["He", "Ne", "Ar", "Kr"])), descending=True))'
- say: "Take the top two by dipole from HCN, HF, HCl, CO and recompute their dipoles with PBE0."
  study: 'report(dipole(best(dipole(molecule(["HCN", "HF", "HCl", "CO"])), count=2, descending=True), functional="PBE0"))'
- say: "Rank water, ammonia and methane."
- say: "which of ethylene, butadiene, hexatriene have a gap under 4 eV"
  study: 'report(within(gap(molecule(["ethylene", "butadiene", "hexatriene"])), below="4 eV"))'
- say: "Order the crystals Si, Ge, diamond and GaAs by band gap, widest first."
  study: 'report(ranked(band_gap(crystal(["Si", "Ge", "diamond", "GaAs"])), descending=True))'
- say: "Of the radicals OH, CN, CH3 and NH2, I want the two with the greatest electron affinity."
  study: 'report(best(electron_affinity(molecule(["OH", "CN", "CH3", "NH2"])), count=2, descending=True))'
- say: "Whichever of acetone, acetonitrile or methanol has the largest dipole, give me its polarizability."
  study: 'report(polarizability(highest(dipole(molecule(["acetone", "acetonitrile", "methanol"])))))'
- say: "Filter water, H2S, HF and PH3 for HOMO above -7 eV, then get ionization energies for the survivors."
  study: 'report(ionisation_energy(within(homo(molecule(["water", "H2S", "HF", "PH3"])), above="-7 eV")))'
- say: "rank butane and isobutane by optimised energy"
  study: 'report(ranked(energy(relax(molecule(["butane", "isobutane"])))))'
- say: "Do a coarse pass at hgrid 0.55 on the LUMOs of SO2, ozone, CO2 and formaldehyde, and repeat the lowest two at 0.35."
  study: ['report(lumo(best(lumo(molecule(["SO2", "ozone", "CO2", "formaldehyde"]), hgrid=0.55), count=2), hgrid=0.35))', 'method(hgrid=0.55); report(lumo(best(lumo(molecule(["SO2", "ozone", "CO2", "formaldehyde"])), count=2), hgrid=0.35))']
- say: "Give me the five most polar of water, HF and CO, and no fewer than five."
- say: "Arrange ammonia, methylamine and pyridine by increasing proton affinity."
  study: 'report(ranked(proton_affinity(molecule(["ammonia", "methylamine", "pyridine"]))))'
- say: "Strongest gas-phase acid out of HF, HCl and HBr?"
  study: 'report(lowest(gas_phase_acidity(molecule(["HF", "HCl", "HBr"]))))'
- say: "Relax the conformers of butanol and keep everything within 2 kJ/mol of the minimum."
  study: 'report(within(energy(relax(conformers(molecule("butanol")))), window="2 kJ/mol"))'
- say: "I need molecules with a dipole between 1 and 2 debye; candidates are water, HCl, HCN, CO, ammonia."
  study: 'report(within(dipole(molecule(["water", "HCl", "HCN", "CO", "ammonia"])), above="1 Debye", below="2 Debye"))'
- say: "lowest-energy relaxed conformer of glycine, then its IR spectrum"
  study: 'report(ir_spectrum(lowest(energy(relax(conformers(molecule("glycine")))))))'
- say: "Among Al, Cu, Ag and Au, which metal has the smallest lattice constant?"
  study: 'report(lowest(lattice_constant(crystal(["Al", "Cu", "Ag", "Au"]))))'
- say: "Pick the three easiest to ionise from benzene, toluene, phenol, aniline and pyridine and refine those values with B3LYP."
  study: 'report(ionisation_energy(best(ionisation_energy(molecule(["benzene", "toluene", "phenol", "aniline", "pyridine"])), count=3), functional="B3LYP"))'
- say: "Sort benzene, pyridine and furan by their carbon-13 shifts."
- say: "atomization energies of N2, O2, F2, CO in descending order, eV"
  study: 'report(ranked(atomization_energy(molecule(["N2", "O2", "F2", "CO"])), descending=True), unit="eV")'
- say: "Discard any of methane, ethylene, water, N2 with an ionisation energy above 12 eV."
  study: 'report(within(ionisation_energy(molecule(["methane", "ethylene", "water", "N2"])), below="12 eV"))'
- say: "Which has the widest gap, N2, CO or acetylene? Then optimise that one."
  study: 'report(relax(highest(gap(molecule(["N2", "CO", "acetylene"])))))'
- say: "With PBE, put methane, ethane and propane in order of polarisability."
  study: 'method(functional="PBE"); report(ranked(polarizability(molecule(["methane", "ethane", "propane"]))))'
- say: "Anything from formamide, urea, methanol and ethane with over 3 D of dipole should be rerun on a 0.3 bohr grid."
  study: 'report(dipole(within(dipole(molecule(["formamide", "urea", "methanol", "ethane"])), above="3 Debye"), hgrid=0.3))'
- say: "two lowest LUMOs: acrolein, acetone, glyoxal, ethylene"
  study: 'report(best(lumo(molecule(["acrolein", "acetone", "glyoxal", "ethylene"])), count=2))'
- say: "Rank the (100), (110) and (111) faces of copper by surface energy."
  study: 'report(ranked(surface_energy(crystal("Cu"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)])))'
- say: "Keep the ones with a large enough gap from benzene, furan and pyrrole."
- say: "Best site for O on Al(111) out of top, fcc and hcp, by adsorption energy?"
  study: 'report(lowest(adsorption_energy(surface(crystal("Al"), (1, 1, 1)), "O", site=["top", "fcc", "hcp"])))'
- say: "Single-point energies for propanal, acetone, allyl alcohol and oxetane first; then optimise only the lowest two."
  study: 'report(relax(best(energy(molecule(["propanal", "acetone", "allyl alcohol", "oxetane"])), count=2)))'
- say: "Please to order by entropy at 500 K the gases CO2, N2, water."
  study: 'report(ranked(entropy(molecule(["CO2", "N2", "water"]), temperature=500)))'
- say: "From MgO, Si, LiF and Ge crystals show those with a band gap of at least 3 eV."
  study: 'report(within(band_gap(crystal(["MgO", "Si", "LiF", "Ge"])), above="3 eV"))'
- say: "For the one with the highest HOMO of furan, pyrrole, thiophene, write the HOMO cube."
  study: ['report(orbital_cube(highest(homo(molecule(["furan", "pyrrole", "thiophene"]))), orbital="HOMO"))', 'report(orbital_cube(highest(homo(molecule(["furan", "pyrrole", "thiophene"])))))']
- say: "biggest zero point energy, water or ammonia or methane"
  study: 'report(highest(zero_point_energy(molecule(["water", "ammonia", "methane"]))))'
- say: "Optimise HF, HCl and HBr, and rank their dipoles from the top down."
  study: 'report(ranked(dipole(relax(molecule(["HF", "HCl", "HBr"]))), descending=True))'
- say: "Screen water, HF and ammonia by dipole, then redo the winner with CCSD(T)."
- say: "Use LDA to find the smallest gap among naphthalene, benzene and styrene, then give that molecule's gap with PBE."
  study: ['report(gap(lowest(gap(molecule(["naphthalene", "benzene", "styrene"]), functional="LDA")), functional="PBE"))', 'method(functional="LDA"); report(gap(lowest(gap(molecule(["naphthalene", "benzene", "styrene"]))), functional="PBE"))']
- say: "Which of NO, ammonia, CO2 and ozone have a formation enthalpy below 0 kJ/mol?"
  study: 'report(within(formation_enthalpy(molecule(["NO", "ammonia", "CO2", "ozone"])), below="0 kJ/mol"))'
- say: "inversion barriers NH3 PH3 NF3 sorted low to high"
  study: 'report(ranked(inversion_barrier(molecule(["NH3", "PH3", "NF3"]))))'
- say: "Get the dipoles of those relaxed propanol conformers that lie within 0.5 kcal/mol of the lowest."
  study: 'report(dipole(within(energy(relax(conformers(molecule("propanol")))), window="0.5 kcal/mol")))'
- say: "Who has the highest heat capacity among argon, CO2 and SF6?"
  study: 'report(highest(heat_capacity(molecule(["argon", "CO2", "SF6"]))))'
- say: "The three least polarizable from H2, He, N2, Ne, methane."
  study: 'report(best(polarizability(molecule(["H2", "He", "N2", "Ne", "methane"])), count=3))'
- say: "Narrow Si, diamond and MgO crystals down to the narrowest band gap and plot its bands."
  study: 'report(band_structure(lowest(band_gap(crystal(["Si", "diamond", "MgO"])))))'
- say: "Rank the Si, Ge and GaAs crystals by PBE0 band gap."
- say: "Order methanol, acetone and benzene by solvation energy in water."
  study: ['method(solvent="water"); report(ranked(solvation_energy(molecule(["methanol", "acetone", "benzene"]))))', 'report(ranked(solvation_energy(molecule(["methanol", "acetone", "benzene"]), solvent="water")))']
- say: "Two highest HOMOs of ethylene, propene, ammonia, water; then adiabatic ionisation energies for just those."
  study: 'report(ionisation_energy(best(homo(molecule(["ethylene", "propene", "ammonia", "water"])), count=2, descending=True), relax=True))'
- say: "List the atoms among C, N, O, F whose electron affinity tops 1 eV."
  study: 'report(within(electron_affinity(molecule(["C", "N", "O", "F"])), above="1 eV"))'
- say: "O-H dissociation energies of water, methanol and phenol, ranked weakest first."
  study: 'report(ranked(bond_dissociation_energy(molecule(["water", "methanol", "phenol"]), elements="O-H")))'
- say: "most polarizable of CO2, CS2, COS, then the same again for it with crmult 8"
  study: 'report(polarizability(highest(polarizability(molecule(["CO2", "CS2", "COS"]))), crmult=8))'
- say: "Which of allene and propyne has the lower Gibbs energy at 600 K?"
  study: 'report(lowest(gibbs_energy(molecule(["allene", "propyne"]), temperature=600)))'
- say: "Filter my compounds for dipoles over 2 D and refine them."
- say: "Ionisation energy of a chlorine atom."
  study: 'report(ionisation_energy(molecule("Cl")))'
- say: "Now for something simple, the ionisation energy of chlorine gas, the diatomic."
  study: 'report(ionisation_energy(molecule("Cl2")))'
- say: "electron affinity of atomic oxygen"
  study: 'report(electron_affinity(molecule("O")))'
- say: "Does molecular oxygen bind an electron? Adiabatic value."
  study: 'report(electron_affinity(molecule("O2"), relax=True))'
- say: "Total energies of the nitrogen atom and the nitrogen molecule, side by side."
  study: 'report(energy(molecule(["N", "N2"])))'
- say: "What's the bond length of fluorine?"
  study: 'report(relax(molecule("F2")))'
- say: "Vibrational frequency of a single chlorine atom."
- say: "polarizability of one lone hydrogen atom"
  study: 'report(polarizability(molecule("H")))'
- say: "Hydrogen's stretching frequency, please."
  study: 'report(frequencies(molecule("H2")))'
- say: "Two bromine atoms combine into a bromine molecule. Reaction energy?"
  study: 'report(reaction_energy(["Br"], ["Br2"]))'
- say: "A chlorine atom attacks molecular hydrogen, giving HCl and a hydrogen atom; enthalpy of that step."
  study: 'report(reaction_enthalpy(["Cl", "H2"], ["HCl", "H"]))'
- say: "Electron affinities for both Cl and Cl2."
  study: 'report(electron_affinity(molecule(["Cl", "Cl2"])))'
- say: "energy of the chloride ion"
  study: ['report(energy(molecule("chloride")))', 'report(energy(molecule("Cl", charge=-1)))']
- say: "Bond length of atomic oxygen?"
- say: "Entropy of nitrogen gas at 500 K."
  study: 'report(entropy(molecule("N2"), temperature=500))'
- say: "And what about entropy for a gas of free nitrogen atoms at 5000 K?"
  study: 'report(entropy(molecule("N"), temperature=5000))'
- say: "Atomic oxygen sticks to dioxygen to make ozone. ΔG at 250 K."
  study: 'report(reaction_gibbs_energy(["O", "O2"], ["ozone"], temperature=250))'
- say: "adsorption energy of atomic hydrogen on Pd(111), against half an H2"
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), "H", half_molecule=True))'
- say: "How strongly does an intact hydrogen molecule adsorb on Cu(100)?"
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "H2"))'
- say: "HOMO of the fluorine radical, just F"
  study: 'report(homo(molecule("F")))'
- say: "Atomization energy of a helium atom into its constituent two atoms."
- say: "Optimise the sodium dimer Na2."
  study: 'report(relax(molecule("Na2")))'
- say: "Is it harder to ionise an H atom or dihydrogen? Show both numbers."
  study: 'report(ionisation_energy(molecule(["H", "H2"])))'
- say: "Spin density cube for an isolated nitrogen atom in its quartet state."
  study: 'report(density_cube(molecule("N", multiplicity=4), spin_density=True))'
- say: "atomisation energy of chlorine"
  study: 'report(atomization_energy(molecule("Cl2")))'
- say: "Heat of formation of monatomic fluorine."
  study: 'report(formation_enthalpy(molecule("F")))'
- say: "The oxygen we breathe: triplet to singlet splitting?"
  study: ['report(spin_gap(molecule("O2"), multiplicities=(3, 1)))', 'report(spin_gap(molecule("O2")))']
- say: "Energy of a neutral chlorine atom as a closed-shell singlet."
- say: "Dipole moment of a gas-phase NaCl molecule."
  study: 'report(dipole(molecule("NaCl")))'
- say: "lattice constant of table salt"
  study: 'report(lattice_constant(crystal("NaCl")))'
- say: "What is the bond length in diatomic MgO?"
  study: 'report(relax(molecule("MgO")))'
- say: "Total energy of bulk magnesium oxide on a 4x4x4 mesh."
  study: 'method(kpoints=(4, 4, 4)); report(energy(crystal("MgO")))'
- say: "LiF vapour, one formula unit: vibrational frequency"
  study: 'report(frequencies(molecule("LiF")))'
- say: "How big is the gap of solid lithium fluoride?"
  study: 'report(band_gap(crystal("LiF")))'
- say: "HOMO-LUMO gap of the isolated lithium hydride molecule."
  study: 'report(gap(molecule("LiH")))'
- say: "Band structure of a single NaCl molecule in vacuum."
- say: "bulk modulus of lithium hydride"
  study: 'report(pick(equation_of_state(crystal("LiH")), "bulk modulus"))'
- say: "I need the energy of LiH twice, first as a molecule and then as the crystal."
  study: 'report(energy(molecule("LiH"))); report(energy(crystal("LiH")))'
- say: "Ionization energy of one free silicon atom."
  study: 'report(ionisation_energy(molecule("Si")))'
- say: "Density of states of a silicon wafer, the perfect bulk I mean."
  study: 'report(density_of_states(crystal("Si")))'
- say: "energy of aluminium metal, PBEsol"
  study: 'method(functional="PBEsol"); report(energy(crystal("Al")))'
- say: "Energy of an aluminium atom all on its own."
  study: 'report(energy(molecule("Al")))'
- say: "The GaAs diatomic, not the semiconductor: optimise it."
  study: 'report(relax(molecule("GaAs")))'
- say: "Gallium arsenide in zincblende form, equation of state."
  study: ['report(equation_of_state(crystal("GaAs", lattice="zincblende")))', 'report(equation_of_state(crystal("GaAs")))']
- say: "Lattice constant of the gas-phase LiF diatomic."
- say: "How much energy to split a sodium chloride monomer into neutral atoms?"
  study: ['report(atomization_energy(molecule("NaCl")))', 'report(bond_dissociation_energy(molecule("NaCl"), elements="Na-Cl"))']
- say: "electron density cube of crystalline NaCl"
  study: 'report(density_cube(crystal("NaCl")))'
- say: "Polarisability of a magnesium atom in a beam."
  study: 'report(polarizability(molecule("Mg")))'
- say: "Relax the cell of a lump of sodium."
  study: 'report(relax_cell(crystal("Na")))'
- say: "Periclase, i.e. MgO the mineral: band structure."
  study: 'report(band_structure(crystal("MgO")))'
- say: "Mulliken charges in a lone LiF ion pair."
  study: 'report(atomic_charges(molecule("LiF")))'
- say: "Carbon as diamond, what's its cell edge in LDA?"
  study: 'method(functional="LDA"); report(lattice_constant(crystal("diamond")))'
- say: "Give me the molecular gap of NaCl as a diatomic and the band gap of NaCl as a solid."
  study: 'report(gap(molecule("NaCl"))); report(band_gap(crystal("NaCl")))'
- say: "Gas-phase entropy of molecular LiH at 1200 K."
  study: 'report(entropy(molecule("LiH"), temperature=1200))'
- say: "Solid MgO with B3LYP, total energy."
- say: "My supervisor got 1.85 D for water years ago, but today I just need the dipole of ammonia."
  study: 'report(dipole(molecule("ammonia")))'
- say: "We're looking to replace SF6 in switchgear, so what's the electron affinity of CF4?"
  study: 'report(electron_affinity(molecule("CF4")))'
- say: "For figure 3 of a paper on platinum catalysts I need the frequencies of free CO."
  study: 'report(frequencies(molecule("CO")))'
- say: "I have 20 minutes before a meeting about lithium batteries. Optimise ethylene carbonate?"
  study: 'report(relax(molecule("ethylene carbonate")))'
- say: "Benzene is already done, thanks. HOMO of pyridine is what's missing."
  study: 'report(homo(molecule("pyridine")))'
- say: "Our 532 nm laser is broken, so I'm computing instead: polarizability of N2."
  study: 'report(polarizability(molecule("N2")))'
- say: "Referee 2 thinks we confused it with ethanol. Please give the NMR shifts of methanol."
- say: "The 45 students in my class did methane by hand last week; now I want ethane's atomization energy to show them."
  study: 'report(atomization_energy(molecule("ethane")))'
- say: "Since Mars has a CO2 atmosphere with traces of other things, I got curious about the IR spectrum of methane."
  study: 'report(ir_spectrum(molecule("methane")))'
- say: "We eventually want to grow GaAs on it, but for now only the lattice constant of germanium."
  study: 'report(lattice_constant(crystal("Ge")))'
- say: "A 1998 paper used MP2 for this and I don't trust it. Geometry of ozone with PBE."
  study: 'method(functional="PBE"); report(relax(molecule("ozone")))'
- say: "it's 35 degrees in the office and I'm living on caffeine. total energy of formaldehyde pls"
  study: 'report(energy(molecule("formaldehyde")))'
- say: "As a small stand-in for the peptide bond in glycylglycine, take formamide and get its C-N rotation barrier."
  study: 'report(rotation_barrier(molecule("formamide"), elements="C-N"))'
- say: "I spent 3 weeks on toluene and 2 on phenol, and now I need the dipole of the next one."
- say: "Gold is too expensive for our electrodes. What's the work function of Ag(111)?"
  study: 'report(work_function(surface(crystal("Ag"), (1, 1, 1))))'
- say: "Problem 7 on page 212 compares it with HCl, though I only need the bond length of HF."
  study: 'report(relax(molecule("HF")))'
- say: "The cylinder was labelled argon but turned out to be CO2, hence I need the heat capacity of CO2 at 350 K."
  study: 'report(heat_capacity(molecule("CO2"), temperature=350))'
- say: "Silicon cells top out near 27 percent, which is why I'm asking for the band gap of GaAs."
  study: 'report(band_gap(crystal("GaAs")))'
- say: "Ionisation energy of acetone, please; we use it to rinse the ethanol out of glassware and it shows up in the mass spec."
  study: 'report(ionisation_energy(molecule("acetone")))'
- say: "My colleague next door works on ammonia synthesis at 200 bar. Me, I only want the gap of N2."
  study: 'report(gap(molecule("N2")))'
- say: "To explain why octane has 114 g/mol yet behaves so tamely I'd like the flash point of heptane."
- say: "Chapter 4 of my thesis is on ozone loss, and it needs the C-Cl dissociation energy of chloromethane."
  study: 'report(bond_dissociation_energy(molecule("chloromethane"), elements="C-Cl"))'
- say: "Before I commit 5000 core hours to C60, let me see the orbital energies of benzene."
  study: 'report(orbital_energies(molecule("benzene")))'
- say: "Hydrogen gets all the attention as a fuel, but what's the enthalpy of combustion of ethanol?"
  study: 'report(reaction_enthalpy(["ethanol", "O2"], ["CO2", "water"]))'
- say: "The sample came out of a 600 K furnace smelling of sulfur. Anyway: dipole moment of SO2."
  study: 'report(dipole(molecule("SO2")))'
- say: "Group meeting is at 10 and someone will ask about graphene, yet my slide is on diamond. DOS of diamond please."
  study: 'report(density_of_states(crystal("diamond")))'
- say: "I keep hearing that iron rusts in water within 24 hours. Could you calculate something for me?"
- say: "nicotine is too big for a first try so proton affinity of pyridine"
  study: 'report(proton_affinity(molecule("pyridine")))'
- say: "We bought 2 litres of methanol by mistake instead of acetonitrile. Might as well learn methanol's zero-point energy, in kJ/mol."
  study: 'report(zero_point_energy(molecule("methanol")), unit="kJ/mol")'
- say: "Back in 2019 I did this for NO on palladium. This time it's the adsorption energy of CO on Cu(111)."
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "CO"))'
- say: "After 6 failed syntheses with thionyl chloride I'd like an easy win: the enthalpy of ketene adding water to give acetic acid."
  study: 'report(reaction_enthalpy(["ketene", "water"], ["acetic acid"]))'
- say: "Titan has lakes of ethane at 94 K, which got me reading about nitriles. What's the barrier from HNC to HCN?"
  study: 'report(neb(molecule("HNC"), molecule("HCN")))'
- say: "hydration reaction of propene: C3H6 + H2O -> isopropanol"
  study: 'report(reaction_energy(["propene", "water"], ["isopropanol"]))'
- say: "energy of the hydration CH2O + H2O -> methanediol"
  study: 'report(reaction_energy(["formaldehyde", "water"], ["methanediol"]))'
- say: "hydration reaction acetylene + water -> acetaldehyde, PBE0"
  study: 'method(functional="PBE0"); report(reaction_energy(["acetylene", "water"], ["acetaldehyde"]))'
- say: "SO3 + H2O -> H2SO4, how exothermic is that hydration, electronic only?"
  study: 'report(reaction_energy(["SO3", "water"], ["H2SO4"]))'
- say: "hydration of CO2: CO2 + H2O -> H2CO3"
  study: 'report(reaction_energy(["CO2", "water"], ["H2CO3"]))'
