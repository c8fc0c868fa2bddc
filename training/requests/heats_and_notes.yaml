# Model-written and model-labelled. A request with no study should be asked about.
- say: "I need the absolute entropy of methane gas for a lecture handout."
  study: 'report(entropy("methane"))'
- say: "How much entropy is lost when nitrogen and hydrogen combine to give ammonia?"
  study: 'report(reaction_entropy(["N2","H2"],["NH3"]))'
- say: "What is the enthalpy of one ammonia molecule at 400 K, thermal corrections included?"
  study: 'report(enthalpy("ammonia",temperature=400))'
- say: "What is the enthalpy of forming ammonia from its elements in their standard states?"
  study: 'report(formation_enthalpy("ammonia"))'
- say: "What enthalpy does it take to pull ammonia completely apart into atoms?"
  study: 'report(atomization_enthalpy("ammonia"))'
- say: "What enthalpy does it take to break just one N-H bond of ammonia?"
  study: 'report(bond_dissociation_enthalpy("ammonia",elements="N-H"))'
- say: "How much enthalpy is released when ammonia picks up a proton in the gas phase?"
  study: 'report(proton_affinity("ammonia"))'
- say: "Give me the free energy cost of taking a proton off formic acid, no solvent."
  study: 'report(gas_phase_acidity("formic acid"))'
- say: "How much energy is needed to remove an electron from water with the nuclei frozen?"
  study: 'report(ionisation_energy("water"))'
- say: "Ionise formaldehyde and let the cation relax. What does that cost?"
  study: 'report(ionisation_energy("formaldehyde",relax=True))'
- say: "How much energy does a chlorine atom give off on capturing an electron?"
  study: 'report(electron_affinity("Cl"))'
- say: "I would like the electron affinity of SO2 with both neutral and anion at their own minima."
  study: 'report(electron_affinity("SO2",relax=True))'
- say: "How far above HCN does HNC lie once both are optimised?"
  study: ['report(energy(relax("HNC"))-energy(relax("HCN")))', 'report(reaction_energy(["HCN"],["HNC"],relax=True))']
- say: "Could you compute the Gibbs energy of carbon dioxide as an ideal gas at 600 K and 10 bar?"
  study: 'report(gibbs_energy("CO2",temperature=600,pressure=10))'
- say: "Our reactor model lacks the standard Gibbs energy of formation of formaldehyde."
  study: 'report(formation_gibbs_energy("formaldehyde"))'
- say: "At 3000 K, what is the free energy change for breaking water down into free atoms?"
  study: 'report(atomization_gibbs_energy("water",temperature=3000))'
- say: "Is it thermodynamically favourable at 900 K for carbon monoxide and steam to give carbon dioxide and hydrogen?"
  study: 'report(reaction_gibbs_energy(["CO","water"],["CO2","H2"],temperature=900))'
- say: "How much heat comes out when methane burns in oxygen to carbon dioxide and water vapour?"
  study: 'report(reaction_enthalpy(["methane","O2"],["CO2","water"]))'
- say: "Just the electronic energy change for hydrogenating ethylene to ethane, please."
  study: ['report(reaction_energy(["ethylene","H2"],["ethane"]))', 'report(reaction_energy(["ethylene","H2"],["ethane"],relax=True))']
- say: "Just the total electronic energy of ethane, please."
  study: 'report(energy("ethane"))'
- say: "How deep is the well for the carbon-carbon bond of ethane, leaving out zero-point motion?"
  study: 'report(bond_dissociation_energy("ethane",elements="C-C"))'
- say: "By how much is methane lower in electronic energy than its separated atoms?"
  study: ['report(atomization_energy("methane"))', 'report(atomization_energy("methane",relax=True))']
- say: "My students are asked for the heat of formation of gaseous methanol. What does DFT say, in kJ/mol?"
  study: 'report(formation_enthalpy("methanol"),unit="kJ/mol")'
- say: "Work out the heat of atomisation of acetylene in kcal/mol."
  study: 'report(atomization_enthalpy("acetylene"),unit="kcal/mol")'
- say: "I want the O-H bond strength of methanol as a table would list it, an enthalpy at room temperature."
  study: 'report(bond_dissociation_enthalpy("methanol",elements="O-H"))'
- say: "What is the third-law entropy of sulfur dioxide at 500 K?"
  study: 'report(entropy("SO2",temperature=500))'
- say: "Find the entropy gained when dinitrogen tetroxide falls apart into nitrogen dioxide."
  study: 'report(reaction_entropy(["N2O4"],["NO2"]))'
- say: "Which binds a proton more strongly, methylamine or pyridine? Proton affinities for both."
  study: 'report(proton_affinity(["methylamine","pyridine"]))'
- say: "Compare the intrinsic gas-phase acidities of methanol and ethanol."
  study: 'report(gas_phase_acidity(["methanol","ethanol"]))'
- say: "For assigning a photoelectron band maximum I need the vertical ionisation energy of furan."
  study: 'report(ionisation_energy("furan"))'
- say: "The band origin should match the adiabatic ionization potential of ammonia, so compute that in eV."
  study: 'report(ionisation_energy("ammonia",relax=True),unit="eV")'
- say: "Attach an electron to ozone without moving the atoms and tell me how well it is bound."
  study: 'report(electron_affinity("ozone"))'
- say: "What is the enthalpy of dimethyl ether relative to ethanol?"
  study: ['report(enthalpy("dimethyl ether")-enthalpy("ethanol"))', 'report(reaction_enthalpy(["ethanol"],["dimethyl ether"]))']
- say: "What is the free energy of isomerising butane to isobutane at 350 K?"
  study: 'report(reaction_gibbs_energy(["butane"],["isobutane"],temperature=350))'
- say: "I need the enthalpy of formation."
- say: "What is the heat of vaporisation of liquid ethanol?"
- say: "Please give the atomization energy of benzene at the CCSD(T) level."
- say: "What's the enthalpy change when ethanol reacts?"
- say: "When ethanol loses water to become ethylene, what is the enthalpy change?"
  study: 'report(reaction_enthalpy(["ethanol"],["ethylene","water"]))'
- say: "And now something simple, the standard molar entropy of ethanol vapour in J/mol/K."
  study: 'report(entropy("ethanol"),unit="J/mol/K")'
- say: "Calculate the entropy change of cracking ethane into ethylene and hydrogen at 1100 K."
  study: 'report(reaction_entropy(["ethane"],["ethylene","H2"],temperature=1100))'
- say: "Is nitric oxide uphill from its elements in free energy at 2000 K? I want the formation value."
  study: 'report(formation_gibbs_energy("NO",temperature=2000))'
- say: "Using B3LYP, find the enthalpy for homolysis of the O-O bond in hydrogen peroxide."
  study: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy("hydrogen peroxide",elements="O-O"))'
- say: "Using PBE0, find the enthalpy for hydrogen peroxide decomposing into water and oxygen."
  study: 'method(functional="PBE0"); report(reaction_enthalpy(["hydrogen peroxide"],["water","O2"]))'
- say: "Break every bond in hydrogen peroxide and give me the total enthalpy required."
  study: 'report(atomization_enthalpy("hydrogen peroxide"))'
- say: "How much vibrational energy does methane still hold at absolute zero?"
  study: 'report(zero_point_energy("methane"))'
- say: "I want the atomization energy of water with zero-point energy included, so D0 at 0 K."
  study: 'report(atomization_enthalpy("water",temperature=0))'
- say: "How much heat does a mole of CO2 take up per kelvin at constant pressure, near 700 K?"
  study: 'report(heat_capacity("CO2",temperature=700))'
- say: "We use isobutane in the CI source, but what I need is the proton affinity of acetone."
  study: 'report(proton_affinity("acetone"))'
- say: "How readily does hydrogen sulfide give up a proton in the gas phase, in terms of Gibbs energy?"
  study: 'report(gas_phase_acidity("H2S"))'
- say: "How much enthalpy for hydrogen sulfide to lose a hydrogen atom by S-H homolysis?"
  study: 'report(bond_dissociation_enthalpy("H2S",elements="S-H"))'
- say: "How much energy for hydrogen sulfide to lose an electron?"
  study: 'report(ionisation_energy("H2S"))'
- say: "How much does hydrogen sulfide want an extra proton? Enthalpy, kJ/mol."
  study: 'report(proton_affinity("H2S"),unit="kJ/mol")'
- say: "Give both the vertical and the adiabatic ionisation energy of ethylene."
  study: 'report(ionisation_energy("ethylene"),ionisation_energy("ethylene",relax=True))'
- say: "I'd like the electron affinity of NO2 both ways, vertical and adiabatic."
  study: 'report(electron_affinity("NO2"),electron_affinity("NO2",relax=True))'
- say: "After optimising both, what is the energy of allene relative to propyne in kcal/mol?"
  study: ['report(energy(relax("allene"))-energy(relax("propyne")),unit="kcal/mol")', 'report(reaction_energy(["propyne"],["allene"],relax=True),unit="kcal/mol")']
- say: "What heat is evolved when cyclopropane rearranges to propene?"
  study: 'report(reaction_enthalpy(["cyclopropane"],["propene"]))'
- say: "I am after cyclopropane's standard enthalpy of formation, to estimate ring strain later."
  study: 'report(formation_enthalpy("cyclopropane"))'
- say: "Tabulate the Gibbs energy of nitrogen gas at 300, 600 and 900 K."
  study: 'report(gibbs_energy("N2",temperature=[300,600,900]))'
- say: "Tabulate the free energy of making ammonia out of nitrogen and hydrogen at 700 K and 200 bar."
  study: 'report(reaction_gibbs_energy(["N2","H2"],["NH3"],temperature=700,pressure=200))'
- say: "For a plasma model I need the Gibbs energy of atomization of methane at 4000 K."
  study: 'report(atomization_gibbs_energy("methane",temperature=4000))'
- say: "Report the enthalpy, entropy and Gibbs energy of formaldehyde gas."
  study: 'report(enthalpy("formaldehyde"),entropy("formaldehyde"),gibbs_energy("formaldehyde"))'
- say: "Report the enthalpy and entropy changes for formaldehyde decomposing to carbon monoxide and hydrogen."
  study: 'report(reaction_enthalpy(["formaldehyde"],["CO","H2"]),reaction_entropy(["formaldehyde"],["CO","H2"]))'
- say: "Both the enthalpy and the Gibbs energy of formation of ethylene, if you would."
  study: 'report(formation_enthalpy("ethylene"),formation_gibbs_energy("ethylene"))'
- say: "What is the electronic dissociation energy of the C-Cl bond in chloromethane?"
  study: 'report(bond_dissociation_energy("chloromethane",elements="C-Cl"))'
- say: "Methane and chlorine give chloromethane and hydrogen chloride. How exothermic is that, as an enthalpy?"
  study: 'report(reaction_enthalpy(["methane","Cl2"],["chloromethane","HCl"]))'
- say: "Relax benzene and then tell me its atomisation energy in eV."
  study: ['report(atomization_energy("benzene",relax=True),unit="eV")', 'report(atomization_energy(relax("benzene")),unit="eV")']
- say: "What is the enthalpy of trimerising acetylene into benzene?"
  study: 'report(reaction_enthalpy(["acetylene"],["benzene"]))'
- say: "Does the hydroxyl radical hold on to an extra electron? Give the adiabatic value."
  study: 'report(electron_affinity("hydroxyl radical",relax=True))'
- say: "I have formic acid in mind. Tell me about its thermodynamic thing, the usual one."
- say: "What is the pKa of phenol in DMSO?"
- say: "Give me the adiabatic electron affinity, in eV please."
- say: "How much higher in energy is the other isomer?"
- say: "NIST lists 691 kJ/mol for the proton affinity of water. What do you get with BLYP?"
  study: ['method(functional="BLYP"); report(proton_affinity("water"))', 'method(functional="BLYP"); report(proton_affinity("water"),unit="kJ/mol")']
- say: "Put HF, HCl and HBr in order of gas-phase acidity."
  study: ['report(ranked(gas_phase_acidity(["HF","HCl","HBr"])))', 'report(gas_phase_acidity(["HF","HCl","HBr"]))']
- say: "Which of benzene, pyridine and pyrrole has the lowest ionisation energy?"
  study: ['report(lowest(ionisation_energy(["benzene","pyridine","pyrrole"])))', 'report(ranked(ionisation_energy(["benzene","pyridine","pyrrole"])))']
- say: "I would like heats of formation for methane, ethane and propane."
  study: 'report(formation_enthalpy(["methane","ethane","propane"]))'
- say: "What entropy does argon have at one bar and 87 K?"
  study: 'report(entropy("Ar",temperature=87,pressure=1))'
- say: "Methanol is made from carbon monoxide and hydrogen. What is the Gibbs energy of that at 520 K and 50 bar?"
  study: 'report(reaction_gibbs_energy(["CO","H2"],["methanol"],temperature=520,pressure=50))'
- say: "What is the Gibbs energy of methanol itself at 520 K and 50 bar?"
  study: 'report(gibbs_energy("methanol",temperature=520,pressure=50))'
- say: "Starting from graphite, hydrogen and oxygen, what is the Gibbs energy of formation of methanol?"
  study: 'report(formation_gibbs_energy("methanol"))'
- say: "What enthalpy is involved in snapping methanol at the C-O bond to give two radicals?"
  study: 'report(bond_dissociation_enthalpy("methanol",elements="C-O"))'
- say: "What is the enthalpy for the formation of ethanol from ethylene and steam?"
  study: 'report(reaction_enthalpy(["ethylene","water"],["ethanol"]))'
- say: "I need the free energy of formation of phosgene from carbon monoxide and chlorine."
  study: 'report(reaction_gibbs_energy(["CO","Cl2"],["phosgene"]))'
- say: "The enthalpy of hydrazine, the plain absolute H, is missing from my spreadsheet."
  study: 'report(enthalpy("hydrazine"))'
- say: "How strong is the nitrogen-nitrogen bond in hydrazine? I mean the dissociation enthalpy."
  study: 'report(bond_dissociation_enthalpy("hydrazine",elements="N-N"))'
- say: "Hydrazine decomposes to nitrogen and hydrogen in our thruster. What is the heat of reaction?"
  study: 'report(reaction_enthalpy(["hydrazine"],["N2","H2"]))'
- say: "Is hydrazine an endothermic compound with respect to its elements? Give the formation enthalpy."
  study: 'report(formation_enthalpy("hydrazine"))'
- say: "Kindly compute the first ionization potential of the neon atom."
  study: 'report(ionisation_energy("Ne"))'
- say: "Kindly compute the electron affinities of the fluorine, chlorine and bromine atoms."
  study: 'report(electron_affinity(["F","Cl","Br"]))'
- say: "How much less stable is vinyl alcohol than acetaldehyde in Gibbs energy?"
  study: ['report(gibbs_energy("vinyl alcohol")-gibbs_energy("acetaldehyde"))', 'report(reaction_gibbs_energy(["acetaldehyde"],["vinyl alcohol"]))']
- say: "What is the entropy change on going from butane to isobutane?"
  study: 'report(reaction_entropy(["butane"],["isobutane"]))'
- say: "Give the entropies of butane and isobutane separately."
  study: 'report(entropy(["butane","isobutane"]))'
- say: "Optimise ethanol and dimethyl ether and tell me which isomer is lower in energy."
  study: ['report(lowest(energy(relax(molecule(["ethanol","dimethyl ether"])))))', 'report(ranked(energy(relax(molecule(["ethanol","dimethyl ether"])))))']
- say: "For the interstellar chemistry network, the proton affinity of HCN at 50 K."
  study: 'report(proton_affinity("HCN",temperature=50))'
- say: "What is the Gibbs energy of deprotonation of acetic acid in the gas phase, in kcal/mol?"
  study: 'report(gas_phase_acidity("acetic acid"),unit="kcal/mol")'
- say: "I'd like the electronic energy of the reaction in which ozone turns into dioxygen, with optimised geometries."
  study: 'report(reaction_energy(["ozone"],["O2"],relax=True))'
- say: "How much free energy is needed to turn ozone into separate atoms?"
  study: 'report(atomization_gibbs_energy("ozone"))'
- say: "LDA is said to overbind. Show me the atomization energy of N2 with it."
  study: 'method(functional="LDA"); report(atomization_energy("N2"))'
- say: "The referee ran G4 on it, but I only want the PBE enthalpy of formation of ketene."
  study: 'method(functional="PBE"); report(formation_enthalpy("ketene"))'
- say: "What is the enthalpy needed to split a C-H bond in methane at 1000 K?"
  study: 'report(bond_dissociation_enthalpy("methane",elements="C-H",temperature=1000))'
- say: "Steam reforming turns methane and water into CO and hydrogen; what is its enthalpy at 1000 K?"
  study: 'report(reaction_enthalpy(["methane","water"],["CO","H2"],temperature=1000))'
- say: "Sulfur dioxide is oxidised by oxygen to sulfur trioxide. How does the entropy change at 700 K?"
  study: 'report(reaction_entropy(["SO2","O2"],["SO3"],temperature=700))'
- say: "How disordered is steam at 400 K and 2 bar? I want the molar entropy."
  study: 'report(entropy("water",temperature=400,pressure=2))'
- say: "What does it cost to make the benzene radical cation, allowing the ring to distort?"
  study: 'report(ionisation_energy("benzene",relax=True))'
- say: "I need the vertical ionisation energy of water with the cation fully relaxed."
- say: "Compute the enthalpy of the reaction in which methane turns into ammonia and nothing else."
- say: "What is the Gibbs energy of formation of ethane at minus 50 kelvin?"
- say: "Please get the proton affinity of pyridine with MP2/aug-cc-pVTZ."
- say: ["What is the enthalpy of formation of propane?", "And its atomization enthalpy instead?"]
  before: 'report(formation_enthalpy("propane"))'
  study: 'report(atomization_enthalpy("propane"))'
- say: ["Find the vertical ionisation energy of methanol.", "Make that adiabatic."]
  before: 'report(ionisation_energy("methanol"))'
  study: 'report(ionisation_energy("methanol",relax=True))'
- say: ["What is the enthalpy of hydrogenating acetylene to ethylene?", "I meant the free energy."]
  before: 'report(reaction_enthalpy(["acetylene","H2"],["ethylene"]))'
  study: 'report(reaction_gibbs_energy(["acetylene","H2"],["ethylene"]))'
- say: ["Give me the entropy of nitrous oxide.", "Now at 800 K."]
  before: 'report(entropy("nitrous oxide"))'
  study: 'report(entropy("nitrous oxide",temperature=800))'
- say: ["How large is the proton affinity of methanol?", "Give its gas-phase acidity as well."]
  before: 'report(proton_affinity("methanol"))'
  study: 'report(proton_affinity("methanol"),gas_phase_acidity("methanol"))'
- say: "Not the formation enthalpy but the atomization enthalpy of formic acid is what I need."
  study: 'report(atomization_enthalpy("formic acid"))'
- say: "I want the ionisation energy of CO from total energies, rather than the HOMO."
  study: 'report(ionisation_energy("CO"))'
- say: "Formic acid can fall apart to CO2 and hydrogen. Is that spontaneous at room temperature?"
  study: 'report(reaction_gibbs_energy(["formic acid"],["CO2","H2"]))'
- say: "What is the heat of combustion of propane, with all products as gases?"
  study: 'report(reaction_enthalpy(["propane","O2"],["CO2","water"]))'
- say: "What is the heat of hydrogenation of propene to propane in kcal/mol?"
  study: 'report(reaction_enthalpy(["propene","H2"],["propane"]),unit="kcal/mol")'
- say: "Assembling silane from free gaseous atoms releases heat. I want its atomization enthalpy."
  study: 'report(atomization_enthalpy("silane"))'
- say: "For our CVD model, how much enthalpy does the first Si-H bond of silane take to break?"
  study: 'report(bond_dissociation_enthalpy("silane",elements="Si-H"))'
- say: "Find De for the fluorine molecule's F-F bond."
  study: 'report(bond_dissociation_energy("F2",elements="F-F"))'
- say: "Hydrogen and fluorine react to form hydrogen fluoride; give the reaction energy in eV."
  study: 'report(reaction_energy(["H2","F2"],["HF"]),unit="eV")'
- say: "How good a base is phosphine in the gas phase, judged by proton affinity, next to ammonia?"
  study: ['report(proton_affinity(["phosphine","ammonia"]))', 'report(proton_affinity("phosphine")-proton_affinity("ammonia"))']
- say: "Subtract the proton affinity of water from that of methanol."
  study: 'report(proton_affinity("methanol")-proton_affinity("water"))'
- say: "I wonder how acidic phenol is as an isolated molecule."
  study: 'report(gas_phase_acidity("phenol"))'
- say: "Antioxidant activity tracks the O-H bond dissociation enthalpy, so let me have it for phenol."
  study: 'report(bond_dissociation_enthalpy("phenol",elements="O-H"))'
- say: "Give the ionisation energy and the electron affinity of the methyl radical, both vertical."
  study: 'report(ionisation_energy("methyl radical"),electron_affinity("methyl radical"))'
- say: "What is the energy gained when O2 accepts an electron and the bond is allowed to lengthen?"
  study: 'report(electron_affinity("O2",relax=True))'
- say: "Could you evaluate the free energy of a hydrogen molecule at 298.15 K for my electrode diagram?"
  study: 'report(gibbs_energy("H2",temperature=298.15))'
- say: "I need the chemical potential of oxygen gas, its molar Gibbs energy, at 800 K and 0.2 bar."
  study: 'report(gibbs_energy("O2",temperature=800,pressure=0.2))'
- say: "How much does the enthalpy of CO2 rise between 300 K and 1000 K?"
  study: ['report(enthalpy("CO2",temperature=1000)-enthalpy("CO2",temperature=300))', 'report(enthalpy("CO2",temperature=[300,1000]))']
- say: "Give me the formation enthalpy of nitric oxide at 1000 K."
  study: 'report(formation_enthalpy("NO",temperature=1000))'
- say: "Carbon monoxide burns to carbon dioxide in oxygen. I would like the Gibbs energy change in kJ/mol."
  study: 'report(reaction_gibbs_energy(["CO","O2"],["CO2"]),unit="kJ/mol")'
- say: "In the atmosphere NO reacts with ozone, yielding NO2 and O2. How much heat is liberated?"
  study: 'report(reaction_enthalpy(["NO","ozone"],["NO2","O2"]))'
- say: "What is the enthalpy of ethylene oxide measured from acetaldehyde?"
  study: ['report(enthalpy("ethylene oxide")-enthalpy("acetaldehyde"))', 'report(reaction_enthalpy(["acetaldehyde"],["ethylene oxide"]))']
- say: "Rank acetone, propanal and allyl alcohol by their relaxed energies."
  study: 'report(ranked(energy(relax(molecule(["acetone","propanal","allyl alcohol"])))))'
- say: "Work out the isomerisation energy from acetaldehyde to ethylene oxide with relaxed structures."
  study: 'report(reaction_energy(["acetaldehyde"],["ethylene oxide"],relax=True))'
- say: "How large is the zero-point correction for ethane, in kJ/mol?"
  study: 'report(zero_point_energy("ethane"),unit="kJ/mol")'
- say: "I am sizing a heat exchanger and need the heat capacity of ammonia gas at 450 K."
  study: 'report(heat_capacity("ammonia",temperature=450))'
- say: "I'd like the free energy of atomisation of CO2 at 5000 K and 0.01 bar, for re-entry conditions."
  study: 'report(atomization_gibbs_energy("CO2",temperature=5000,pressure=0.01))'
- say: "What is the lattice enthalpy of my salt?"
- say: "How strong is the bond?"
- say: "Give me the entropy of liquid benzene at 300 K."
- say: "What is the energy of the first excited singlet of formaldehyde relative to the ground state?"
- say: "Please calculate for acetonitrile."
- say: "With a grid spacing of 0.35 bohr, compute the electron affinity of the sulfur atom."
  study: 'method(hgrid=0.35); report(electron_affinity("S"))'
- say: "Take the molecule in water.xyz and give me its standard entropy."
  study: 'report(entropy(structure("water.xyz")))'
- say: "For the geometry in water.xyz, what does it cost to knock out an electron?"
  study: 'report(ionisation_energy(structure("water.xyz")))'
- say: "The compound with SMILES CC(=O)C needs a heat of formation."
  study: 'report(formation_enthalpy(smiles("CC(=O)C")))'
- say: "Compare PBE and B3LYP for the atomization enthalpy of ethylene."
  study: 'report(atomization_enthalpy("ethylene",functional=["PBE","B3LYP"]))'
- say: "What is the enthalpy of condensing methanol to dimethyl ether and water, all gaseous?"
  study: 'report(reaction_enthalpy(["methanol"],["dimethyl ether","water"]))'
- say: "How much entropy does the Diels-Alder addition of butadiene and ethylene to give cyclohexene cost?"
  study: 'report(reaction_entropy(["butadiene","ethylene"],["cyclohexene"]))'
- say: "Would you tell me the entropy of benzene vapour in cal/mol/K?"
  study: 'report(entropy("benzene"),unit="cal/mol/K")'
- say: "Benzene takes up hydrogen to become cyclohexane. What is the driving force in free energy at 550 K?"
  study: 'report(reaction_gibbs_energy(["benzene","H2"],["cyclohexane"],temperature=550))'
- say: "How stable is benzene against its elements, in Gibbs energy?"
  study: 'report(formation_gibbs_energy("benzene"))'
- say: "How stable is hydrogen cyanide against its free atoms, in Gibbs energy?"
  study: 'report(atomization_gibbs_energy("HCN"))'
- say: "Our lamp is 10.6 eV, so I need to know the ionisation energy of acetone."
  study: ['report(ionisation_energy("acetone"))', 'report(ionisation_energy("acetone",relax=True))']
- say: "Add a proton to formaldehyde and tell me the enthalpy released."
  study: 'report(proton_affinity("formaldehyde"))'
- say: "What free energy does it take to split HCl into a proton and chloride in vacuum?"
  study: 'report(gas_phase_acidity("HCl"))'
- say: "What is the homolytic bond dissociation enthalpy of hydrogen chloride?"
  study: 'report(bond_dissociation_enthalpy("HCl"))'
- say: "Give the C-F bond energy of fluoromethane, purely electronic, in eV."
  study: 'report(bond_dissociation_energy("fluoromethane",elements="C-F"),unit="eV")'
- say: "The sum of all the bond enthalpies in CF4, that is, its atomization enthalpy, is wanted."
  study: 'report(atomization_enthalpy("CF4"))'
- say: "I need the C-H and the C-C bond dissociation enthalpies of ethane."
  study: ['report(bond_dissociation_enthalpy("ethane",elements=["C-H","C-C"]))', 'report(bond_dissociation_enthalpy("ethane",elements="C-H"),bond_dissociation_enthalpy("ethane",elements="C-C"))']
- say: "For ethane I'd like the total energy next to the zero-point energy."
  study: 'report(energy("ethane"),zero_point_energy("ethane"))'
- say: "How tightly does the cyano radical bind an electron at its own geometry?"
  study: ['report(electron_affinity("cyano radical"))', 'report(electron_affinity(relax("cyano radical")))']
- say: "What is the difference between the vertical and the adiabatic ionisation energy of ammonia?"
  study: 'report(ionisation_energy("ammonia")-ionisation_energy("ammonia",relax=True))'
- say: "Please to calculate the enthalpy of the molecule of propane at temperature 500 K."
  study: 'report(enthalpy("propane",temperature=500))'
- say: "Please to calculate the enthalpy of the dehydrogenation of propane in propene and hydrogen at 850 K."
  study: 'report(reaction_enthalpy(["propane"],["propene","H2"],temperature=850))'
- say: "We are searching the free enthalpy of formation of the sulfur dioxide."
  study: 'report(formation_gibbs_energy("SO2"))'
- say: "I would need the protonic affinity of the dimethyl ether."
  study: 'report(proton_affinity("dimethyl ether"))'
- say: "Carbon dioxide is hydrogenated to methane and water in the Sabatier process. Enthalpy and Gibbs energy at 600 K?"
  study: 'report(reaction_enthalpy(["CO2","H2"],["methane","water"],temperature=600),reaction_gibbs_energy(["CO2","H2"],["methane","water"],temperature=600))'
- say: "Follow the entropy of chlorine gas as the pressure goes through 0.1, 1 and 10 bar."
  study: 'report(entropy("Cl2",pressure=[0.1,1,10]))'
- say: "Follow the free energy of dimerising NO2 to N2O4 at 250, 300 and 350 K."
  study: 'report(reaction_gibbs_energy(["NO2"],["N2O4"],temperature=[250,300,350]))'
- say: "On two nodes, within an hour, get the enthalpy of formation of toluene."
  study: 'report(formation_enthalpy("toluene"))'
- say: "With D3 dispersion, how does the relaxed energy of neopentane compare with pentane? Neopentane minus pentane."
  study: ['method(dispersion="d3"); report(energy(relax("neopentane"))-energy(relax("pentane")))', 'method(dispersion="d3"); report(reaction_energy(["pentane"],["neopentane"],relax=True))']
- say: "In implicit water, what is the vertical ionisation energy of phenol?"
  study: 'method(solvent="water"); report(ionisation_energy("phenol"))'
- say: "How much energy does it take to strip the outer electron from a sodium atom, in kJ/mol?"
  study: 'report(ionisation_energy("Na"),unit="kJ/mol")'
- say: "Is trifluoroacetic acid a stronger gas-phase acid than acetic acid? Numbers for both."
  study: 'report(gas_phase_acidity(["trifluoroacetic acid","acetic acid"]))'
- say: "Among water, ammonia and methanol, pick out the highest proton affinity."
  study: 'report(highest(proton_affinity(["water","ammonia","methanol"])))'
- say: "What is the heat absorbed when nitrogen and oxygen react to make nitric oxide?"
  study: 'report(reaction_enthalpy(["N2","O2"],["NO"]))'
- say: "I have the enthalpy already; now I need the entropy of acetaldehyde."
  study: 'report(entropy("acetaldehyde"))'
- say: "Acetaldehyde decarbonylates to methane and CO. What is the change in electronic energy, with everything relaxed?"
  study: 'report(reaction_energy(["acetaldehyde"],["methane","CO"],relax=True))'
- say: "What energy would tear optimised formamide into its constituent atoms, with no vibrational correction?"
  study: ['report(atomization_energy("formamide",relax=True))', 'report(atomization_energy(relax("formamide")))']
- say: "Give H minus TS for ethylene at 400 K."
  study: 'report(gibbs_energy("ethylene",temperature=400))'
- say: "Nitromethane initiates by C-N scission, so I want the enthalpy of breaking that bond."
  study: 'report(bond_dissociation_enthalpy("nitromethane",elements="C-N"))'
- say: "Does nitromethane form a bound anion after relaxation? Electron affinity in meV."
  study: 'report(electron_affinity("nitromethane",relax=True),unit="meV")'
- say: "What is the heat of formation of the methyl radical?"
  study: 'report(formation_enthalpy("methyl radical"))'
- say: "A chlorine atom abstracts hydrogen from methane, leaving methyl radical and HCl. What is the reaction enthalpy?"
  study: 'report(reaction_enthalpy(["Cl","methane"],["methyl radical","HCl"]))'
- say: "How much higher is the Gibbs energy of HNC than that of HCN at 100 K?"
  study: ['report(gibbs_energy("HNC",temperature=100)-gibbs_energy("HCN",temperature=100))', 'report(reaction_gibbs_energy(["HCN"],["HNC"],temperature=100))']
- say: "Find the solvation free energy of aniline in acetonitrile."
- say: "I want the affinity of that molecule we discussed."
- say: "Run G3 theory for the heat of formation of ethanol."
- say: "What is the enthalpy of breaking the C-Cl bond in methane?"
- say: "What is the standard free energy of formation of steam at 373 K?"
  study: 'report(formation_gibbs_energy("water",temperature=373))'
- say: "What free energy must be supplied to split steam into hydrogen and oxygen gas at 1200 K?"
  study: 'report(reaction_gibbs_energy(["water"],["H2","O2"],temperature=1200))'
- say: "Give the enthalpy for taking water all the way to atoms, and for breaking only one O-H bond."
  study: 'report(atomization_enthalpy("water"),bond_dissociation_enthalpy("water",elements="O-H"))'
- say: "Could I have the Franck-Condon, that is vertical, ionisation energy of thiophene with PBE0?"
  study: 'method(functional="PBE0"); report(ionisation_energy("thiophene"))'
- say: "Minimum to minimum, how much energy separates NO from its cation?"
  study: 'report(ionisation_energy("NO",relax=True))'
- say: "My exam question needs the entropy of reaction for burning hydrogen in oxygen to steam."
  study: 'report(reaction_entropy(["H2","O2"],["water"]))'
- say: "My exam question needs the absolute entropies of hydrogen gas, oxygen gas and steam."
  study: 'report(entropy(["H2","O2","water"]))'
- say: "Estimate the free energy change when hydrogen cyanide sheds its proton in the gas phase."
  study: 'report(gas_phase_acidity("HCN"))'
- say: "Methylamine stands in for lysine in our model. What is its proton affinity?"
  study: 'report(proton_affinity("methylamine"))'
- say: "How much heat is given off when HCl adds to ethylene, making chloroethane?"
  study: 'report(reaction_enthalpy(["HCl","ethylene"],["chloroethane"]))'
- say: "I only want a single-point total energy for carbon disulfide, no thermal terms."
  study: 'report(energy("CS2"))'
- say: "Let me have the sum of electronic and thermal enthalpies for acetone."
  study: 'report(enthalpy("acetone"))'
- say: "Let me have the sum of electronic and thermal free energies for pyridine."
  study: 'report(gibbs_energy("pyridine"))'
- say: "Determine the enthalpy of atomization of phosphine at 500 K."
  study: 'report(atomization_enthalpy("phosphine",temperature=500))'
- say: "Ammonia cracking back to nitrogen and hydrogen at 800 K needs how much heat?"
  study: 'report(reaction_enthalpy(["ammonia"],["N2","H2"],temperature=800))'
- say: "solv E methanol in water"
  study: 'method(solvent="water"); report(solvation_energy("methanol"))'
- say: "wf al(100)"
  study: 'report(work_function(surface(crystal("Al"),(1,0,0))))'
- say: "a0 si"
  study: 'report(lattice_constant(crystal("Si")))'
- say: "cell opt mgo"
  study: 'report(relax_cell(crystal("MgO")))'
- say: "BDH ch4 c-h"
  study: 'report(bond_dissociation_enthalpy("CH4",elements="C-H"))'
- say: "dG_atom nh3"
  study: 'report(atomization_gibbs_energy("NH3"))'
- say: "Eb \"my dimer.xyz\""
  study: 'report(binding_energy(structure("my dimer.xyz")))'
- say: "h2o dipol"
  study: 'report(dipole("H2O"))'
- say: "co2 freqs pls"
  study: 'report(frequencies("CO2"))'
- say: "nh3 inv barrier"
  study: 'report(inversion_barrier("NH3"))'
- say: "rot barrier c2h6 kcal"
  study: 'report(rotation_barrier("C2H6"),unit="kcal/mol")'
- say: "neb hcn->hnc"
  study: 'report(neb(molecule("HCN"),molecule("HNC")))'
- say: "homo cube benzene"
  study: 'report(orbital_cube("benzene"))'
- say: "lumo .cube h2co"
  study: 'report(orbital_cube("formaldehyde",orbital="LUMO"))'
- say: "esp cube h2o"
  study: 'report(potential_cube("H2O"))'
- say: "spin dens cube o2"
  study: 'report(density_cube("O2",spin_density=True))'
- say: "mulliken q meoh"
  study: 'report(atomic_charges("methanol"))'
- say: "S-T gap ch2"
  study: ['report(spin_gap("CH2"))', 'report(spin_gap("CH2",multiplicities=(1,3)))']
- say: "md h2o 300K 200 steps"
  study: 'report(molecular_dynamics("H2O",temperature=300,steps=200))'
- say: "Eg si"
  study: 'report(band_gap(crystal("Si")))'
- say: "bands gaas"
  study: 'report(band_structure(crystal("GaAs")))'
- say: "dos al bulk"
  study: 'report(density_of_states(crystal("Al")))'
- say: "eos diamond"
  study: 'report(equation_of_state(crystal("diamond")))'
- say: "B0 mgo"
  study: ['report(pick(equation_of_state(crystal("MgO")),"bulk modulus"))', 'report(equation_of_state(crystal("MgO")))']
- say: "Evac al 2x2x2"
  study: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))'
- say: "Eads co on al(111) 2x2x3 top"
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1),(2,2,3)),"CO",site="top"))'
- say: "surf E al 110 J/m2"
  study: 'report(surface_energy(crystal("Al"),miller=(1,1,0)),unit="J/m^2")'
- say: "zpe c2h4"
  study: 'report(zero_point_energy("C2H4"))'
- say: "PA nh3 kj"
  study: 'report(proton_affinity("NH3"),unit="kJ/mol")'
- say: "vIP n2"
  study: 'report(ionisation_energy("N2"))'
- say: "AEA o3"
  study: 'report(electron_affinity("O3",relax=True))'
- say: "dHf ch3oh"
  study: 'report(formation_enthalpy("methanol"))'
- say: "ΔGf° co2"
  study: 'report(formation_gibbs_energy("CO2"))'
- say: "S° ch4 500k"
  study: 'report(entropy("CH4",temperature=500))'
- say: "Cp so2 @ 600K"
  study: 'report(heat_capacity("SO2",temperature=600))'
- say: "opt geom h2s"
  study: 'report(relax("H2S"))'
- say: "sp E hcl pbe0"
  study: 'method(functional="PBE0"); report(energy("HCl"))'
- say: "nmr etoh"
- say: "polariz. co2"
  study: 'report(polarizability("CO2"))'
- say: "ir spec acetone"
  study: 'report(ir_spectrum("acetone"))'
- say: "ir intens nh3"
  study: 'report(ir_intensities("NH3"))'
- say: "h-l gap naphthalene ev"
  study: 'report(gap("naphthalene"),unit="eV")'
- say: "pyridine E_homo"
  study: 'report(homo("pyridine"))'
- say: "lumo lvl so2"
  study: 'report(lumo("SO2"))'
- say: "KS eigenvals n2"
  study: 'report(orbital_energies("N2"))'
- say: "forces water.xyz"
  study: 'report(forces(structure("water.xyz")))'
- say: "butane confs rank"
  study: 'report(conformer_ranking("butane"))'
- say: "frag charges \"my dimer.xyz\""
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "purity per molecule \"my dimer.xyz\""
  study: 'report(fragment_purity(structure("my dimer.xyz"),by="molecule"))'
- say: "mayer BO c2h4 by atom"
  study: 'report(bond_orders("C2H4",by="atom"))'
- say: "dH rxn h2 + cl2 -> hcl"
  study: 'report(reaction_enthalpy(["H2","Cl2"],["HCl"]))'
- say: "dG n2+3h2=2nh3 650K"
  study: 'report(reaction_gibbs_energy(["N2","H2"],["NH3"],temperature=650))'
- say: "ΔS n2o4 → 2 no2"
  study: 'report(reaction_entropy(["N2O4"],["NO2"]))'
- say: "dE c2h2 + h2 > c2h4"
  study: 'report(reaction_energy(["C2H2","H2"],["C2H4"]))'
- say: "De o-o h2o2"
  study: 'report(bond_dissociation_energy("H2O2",elements="O-O"))'
- say: "E_atomiz ch4 blyp"
  study: 'method(functional="BLYP"); report(atomization_energy("CH4"))'
- say: "dH_atom c2h2"
  study: 'report(atomization_enthalpy("C2H2"))'
- say: "dG acid hcooh gas"
  study: 'report(gas_phase_acidity("formic acid"))'
- say: "si bandgap hse06"
- say: "ge latt const lda"
  study: 'method(functional="LDA"); report(lattice_constant(crystal("Ge")))'
- say: "nacl a0?"
  study: 'report(lattice_constant(crystal("NaCl")))'
- say: "vc-relax si"
  study: 'report(relax_cell(crystal("Si")))'
- say: "al cell opt 5 GPa"
  study: 'report(relax_cell(crystal("Al"),external_pressure=5))'
- say: "workfn al 111 4 layers"
  study: 'report(work_function(surface(crystal("Al"),(1,1,1),layers=4)))'
- say: "mgo(100) gamma surf"
  study: 'report(surface_energy(crystal("MgO"),miller=(1,0,0)))'
- say: "h2o/al(100) 2x2x2 top Eads"
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),(2,2,2)),"H2O",site="top"))'
- say: "vac formation E na 2x2x2"
  study: 'report(vacancy_energy(supercell(crystal("Na"),(2,2,2))))'
- say: "ge in si subst E"
  study: 'report(substitution_energy(crystal("Si"),"Ge"))'
- say: "acetone Esolv etoh"
  study: 'method(solvent="ethanol"); report(solvation_energy("acetone"))'
- say: "hydration E nh3"
  study: 'method(solvent="water"); report(solvation_energy("NH3"))'
- say: "solv e benzene mesitylene kj/mol"
  study: 'method(solvent="mesitylene"); report(solvation_energy("benzene"),unit="kJ/mol")'
- say: "o2 spingap"
  study: 'report(spin_gap("O2"))'
- say: "aimd nh3 500k 100fs"
  study: 'report(molecular_dynamics("NH3",temperature=500,duration=100))'
- say: "ch4 md dt 0.25 fs 400 steps"
  study: 'report(molecular_dynamics("CH4",timestep=0.25,steps=400))'
- say: "ph3 umbrella barier"
  study: 'report(inversion_barrier("PH3"))'
- say: "meoh torsion barrier rigid"
  study: 'report(rotation_barrier("methanol",relax=False))'
- say: "rho cube ch4"
  study: 'report(density_cube("CH4"))'
- say: "mep cube pyridine thx"
  study: 'report(potential_cube("pyridine"))'
- say: "solv E phenol thf"
- say: "μ hcn"
  study: 'report(dipole("HCN"))'
- say: "r_e n2"
  study: 'report(relax("N2"))'
- say: "hoh angle h2o opt"
  study: 'report(relax("H2O"))'
- say: "d2o freq"
  study: 'report(frequencies(set_isotope("water","D",every=True)))'
- say: "h2 scan 0.6 0.7 0.8 0.9 A"
  study: 'report(energy(set_distance("H2",[0.6,0.7,0.8,0.9])))'
- say: "ethane dihedral 0 30 60 E"
  study: 'report(energy(set_dihedral("ethane",[0,30,60])))'
- say: "E h2o angle 100,105,110"
  study: 'report(energy(set_angle("H2O",[100,105,110])))'
- say: "Eb benzene dimer 3.8 A d3"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene",distance=3.8)))'
- say: "conv hgrid .5 .45 .4 .35 E co tol 1 mHa"
  study: 'report(converge(energy("CO",hgrid=[0.5,0.45,0.4,0.35]),tolerance="1 mHa"))'
- say: "si E strain -2 0 2 %"
  study: 'report(energy(strained(crystal("Si"),strain=[-2,0,2])))'
- say: "Etot si a=5.40"
  study: 'report(energy(crystal("Si",a=5.40)))'
- say: "ip+ea so2"
  study: 'report(ionisation_energy("SO2"),electron_affinity("SO2"))'
- say: "adiab IE h2o b3lyp"
  study: 'method(functional="B3LYP"); report(ionisation_energy("H2O",relax=True))'
- say: "G co 1000K 5bar"
  study: 'report(gibbs_energy("CO",temperature=1000,pressure=5))'
- say: "H298 c2h6"
  study: ['report(enthalpy("C2H6"))', 'report(enthalpy("C2H6",temperature=298))']
- say: "entorpy n2o"
  study: 'report(entropy("N2O"))'
- say: "enthlapy of formaton propane"
  study: 'report(formation_enthalpy("propane"))'
- say: "frequncies formaldehyd"
  study: 'report(frequencies("formaldehyde"))'
- say: "opt+freq hcn"
  study: ['report(frequencies("HCN"))', 'report(relax("HCN"),frequencies("HCN"))']
- say: "dipoles hf hcl hbr"
  study: 'report(dipole(["HF","HCl","HBr"]))'
- say: "phonons si disp"
- say: ["a0 al", "lda too"]
  before: 'report(lattice_constant(crystal("Al")))'
  study: 'report(lattice_constant(crystal("Al"),functional=["PBE","LDA"]))'
- say: ["wf al(111)", "110 instead"]
  before: 'report(work_function(surface(crystal("Al"),(1,1,1))))'
  study: 'report(work_function(surface(crystal("Al"),(1,1,0))))'
- say: ["BDH h2o o-h", "in kcal"]
  before: 'report(bond_dissociation_enthalpy("H2O",elements="O-H"))'
  study: 'report(bond_dissociation_enthalpy("H2O",elements="O-H"),unit="kcal/mol")'
- say: ["zpe nh3", "same ph3"]
  before: 'report(zero_point_energy("NH3"))'
  study: ['report(zero_point_energy("PH3"))', 'report(zero_point_energy(["NH3","PH3"]))']
- say: ["gap c2h4", "w/ blyp"]
  before: 'report(gap("C2H4"))'
  study: 'method(functional="BLYP"); report(gap("C2H4"))'
- say: "partial chgs formamide"
  study: 'report(atomic_charges("formamide"))'
- say: "nh4+ opt"
  study: 'report(relax("NH4+"))'
- say: "oh- energy"
  study: 'report(energy("OH-"))'
- say: "triplet h2co opt"
  study: 'report(relax(molecule("formaldehyde",multiplicity=3)))'
- say: "data/slab.xyz Eb water"
  study: ['report(binding_energy(structure("data/slab.xyz")))']
- say: "relax data/slab.xyz"
  study: 'report(relax(structure("data/slab.xyz")))'
- say: "COM water.xyz"
  study: 'report(measure(structure("water.xyz"),measures="centre_of_mass"))'
- say: "no. of valence e- benzene"
  study: 'report(measure("benzene",measures="valence_electron_count"))'
- say: "smiles CCN dipole"
  study: 'report(dipole(smiles("CCN")))'
- say: "alpha iso ch4 polarizab"
  study: 'report(polarizability("CH4"))'
- say: "lif gap bulk"
  study: 'report(band_gap(crystal("LiF")))'
- say: "bandstruct diamond 60 pts"
  study: 'report(band_structure(crystal("diamond"),points=60))'
- say: "si DOS smear broadening 0.2 eV"
  study: 'report(density_of_states(crystal("Si"),broadening=0.2))'
- say: "E-V curve al BM fit"
  study: 'report(equation_of_state(crystal("Al")))'
- say: "al bulk E kpts 6x6x6"
  study: 'method(kpoints=(6,6,6)); report(energy(crystal("Al")))'
- say: "tddft benzene uv"
- say: "hnc to hcn TS barrier 7 imgs"
  study: 'report(neb(molecule("HNC"),molecule("HCN"),images=7))'
- say: "h2o2 rot barr o-o"
  study: 'report(rotation_barrier("H2O2",elements="O-O"))'
- say: "homo-1 cube h2o"
  study: 'report(orbital_cube("H2O",orbital="HOMO-1"))'
- say: "e density cube water.xyz"
  study: 'report(density_cube(structure("water.xyz")))'
- say: "dE_ST o2 adiabatic"
  study: ['report(spin_gap("O2",relax=True))', 'report(spin_gap("O2",multiplicities=(1,3),relax=True))']
- say: "N atom doublet quartet gap"
  study: ['report(spin_gap("N",multiplicities=(2,4)))', 'report(spin_gap("N"))']
- say: "frag interactions \"my dimer.xyz\""
  study: 'report(fragment_interactions(structure("my dimer.xyz")))'
- say: "frag analysis \"my dimer.xyz\""
  study: 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: "etoh top 3 conformers boltzmann"
  study: 'report(conformer_ranking("ethanol",count=3))'
- say: "kcal/mol bdh c-c ethane"
  study: 'report(bond_dissociation_enthalpy("ethane",elements="C-C"),unit="kcal/mol")'
- say: "2000K dG_atom h2"
  study: 'report(atomization_gibbs_energy("H2",temperature=2000))'
- say: "TAE co2 ev"
  study: 'report(atomization_energy("CO2"),unit="eV")'
- say: "D0 n2"
  study: ['report(atomization_enthalpy("N2",temperature=0))', 'report(bond_dissociation_enthalpy("N2",temperature=0))']
- say: "dfH nh3 b3lyp"
  study: 'method(functional="B3LYP"); report(formation_enthalpy("NH3"))'
- say: "dGf h2o 500K"
  study: 'report(formation_gibbs_energy("H2O",temperature=500))'
- say: "GPA acidity h2s"
  study: 'report(gas_phase_acidity("H2S"))'
- say: "prot aff pyridine"
  study: 'report(proton_affinity("pyridine"))'
- say: "VEA no2"
  study: 'report(electron_affinity("NO2"))'
- say: "ea cl atom"
  study: 'report(electron_affinity("Cl"))'
- say: "ionis E ar"
  study: 'report(ionisation_energy("Ar"))'
- say: "fe bcc a0"
- say: "raman ccl4"
- say: "φ work func mg(0001)"
  study: 'report(work_function(surface(crystal("Mg"),(0,0,1))))'
- say: "na 110 wf eV"
  study: 'report(work_function(surface(crystal("Na"),(1,1,0))),unit="eV")'
- say: "H on al(111) 2x2 3 layers fcc site ads E"
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1),(2,2,3)),"H",site="fcc"))'
- say: "al 2x1x1 vacancy E unrelaxed"
  study: 'report(vacancy_energy(supercell(crystal("Al"),(2,1,1)),relax=False))'
- say: "mg dopant in al 2x2x2 Esub"
  study: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Mg"))'
- say: "al(100) slab 5 layer relax"
  study: 'report(relax(surface(crystal("Al"),(1,0,0),layers=5)))'
- say: "Esurf al(111) 6 layers"
  study: 'report(surface_energy(crystal("Al"),miller=(1,1,1),layers=6))'
- say: "latice param gaas"
  study: 'report(lattice_constant(crystal("GaAs")))'
- say: "mg hcp cell opt"
  study: 'report(relax_cell(crystal("Mg",lattice="hcp")))'
- say: "a0 si ge diamond"
  study: ['report(lattice_constant(crystal(["Si","Ge","diamond"])))', 'report(lattice_constant(crystal(["Si","Ge"],lattice="diamond")))']
- say: "bulk mod si lda"
  study: ['method(functional="LDA"); report(pick(equation_of_state(crystal("Si")),"bulk modulus"))', 'method(functional="LDA"); report(equation_of_state(crystal("Si")))']
- say: "cl- solv E aq"
  study: 'method(solvent="water"); report(solvation_energy("Cl-"))'
- say: "dipole h2co in h2o implicit"
  study: 'method(solvent="water"); report(dipole("formaldehyde"))'
- say: "run md water.xyz 350 K 50 fs"
  study: 'report(molecular_dynamics(structure("water.xyz"),temperature=350,duration=50))'
- say: "dynamcis co2 1000K"
  study: 'report(molecular_dynamics("CO2",temperature=1000))'
- say: "vib modes h2s cm-1"
  study: 'report(frequencies("H2S"),unit="cm-1")'
- say: "IR meoh linewidth 10"
  study: 'report(ir_spectrum("methanol",line_width=10))'
- say: "zpve ch4 kj"
  study: 'report(zero_point_energy("CH4"),unit="kJ/mol")'
- say: "heat cap c3h8 300 400 500K"
  study: 'report(heat_capacity("propane",temperature=[300,400,500]))'
- say: "homo lumo furan"
  study: ['report(homo("furan"),lumo("furan"))', 'report(gap("furan"))']
- say: "E + dipole nh3"
  study: 'report(energy("NH3"),dipole("NH3"))'
- say: "n2 E hgrid .3"
  study: 'method(hgrid=0.3); report(energy("N2"))'
- say: "max force o3"
  study: 'report(forces("O3"))'
- say: "co bond len pbe0"
  study: 'method(functional="PBE0"); report(relax("CO"))'
- say: "geo opt urea 2 nodes 30min"
  study: 'report(relax("urea"))'
- say: "boss wants dip mom so2 asap"
  study: 'report(dipole("SO2"))'
- say: "a0 si (exp 5.43)"
  study: 'report(lattice_constant(crystal("Si")))'
- say: "vasp died. wf al(110) here pls"
  study: 'report(work_function(surface(crystal("Al"),(1,1,0))))'
- say: "dHcomb ch4 gas"
  study: 'report(reaction_enthalpy(["CH4","O2"],["CO2","H2O"]))'
- say: "dGr co + h2o -> co2 + h2 700k"
  study: 'report(reaction_gibbs_energy(["CO","H2O"],["CO2","H2"],temperature=700))'
- say: "E(hnc)-E(hcn) opt"
  study: 'report(energy(relax("HNC"))-energy(relax("HCN")))'
- say: "rank IP h2o nh3 ch4"
  study: 'report(ranked(ionisation_energy(["H2O","NH3","CH4"])))'
- say: "biggest dipole of hf, h2o, nh3"
  study: 'report(highest(dipole(["HF","H2O","NH3"])))'
- say: "c2h4 dimer Eb 3.5 4 4.5"
  study: 'report(binding_energy(dimer("C2H4",distance=[3.5,4,4.5])))'
- say: "E profile ethyne ethylene ethane ref h2"
  study: 'report(energy_profile(["ethyne","ethylene","ethane"],references=["H2"]))'
- say: "deprot meoh opt"
  study: 'report(relax(deprotonate("methanol")))'
- say: "protonated h2co geom opt"
  study: 'report(relax(protonate("formaldehyde")))'
- say: "h3o+ inversion barr kcal"
  study: 'report(inversion_barrier("H3O+"),unit="kcal/mol")'
- say: "no2 spin density"
  study: 'report(density_cube("NO2",spin_density=True))'
- say: "q atoms hcn mulliken"
  study: 'report(atomic_charges("HCN"))'
- say: "mgo bands b3lyp"
- say: "md liquid water 64 mol"
- say: "singlet h2o+ E"
- say: "How much enthalpy would it take to reduce chloromethane to a gas of free atoms?"
  study: 'report(atomization_enthalpy("chloromethane"))'
- say: "The table in our appendix still needs the standard heat of formation of hydrogen peroxide vapour."
  study: 'report(formation_enthalpy("hydrogen peroxide"))'
- say: "When nitrous oxide decomposes into nitrogen and oxygen, how much does the entropy go up?"
  study: 'report(reaction_entropy(["N2O"],["N2","O2"]))'
- say: "Remove an electron from CO2 so quickly that the atoms cannot follow. What energy is that?"
  study: 'report(ionisation_energy("CO2"))'
- say: "What is the enthalpy of cleaving methylamine between carbon and nitrogen into radicals?"
  study: 'report(bond_dissociation_enthalpy("methylamine",elements="C-N"))'
- say: "I should be grateful for the gas-phase acidity of nitric acid."
  study: 'report(gas_phase_acidity("nitric acid"))'
- say: "hf BDH kj"
  study: 'report(bond_dissociation_enthalpy("HF"),unit="kJ/mol")'
- say: "lif cell opt pls"
  study: 'report(relax_cell(crystal("LiF")))'
- say: "aq solv E h2s"
  study: 'method(solvent="water"); report(solvation_energy("H2S"))'
- say: "li 100 wf"
  study: 'report(work_function(surface(crystal("Li"),(1,0,0))))'
- say: "ch4 dG_atom 1500k"
  study: 'report(atomization_gibbs_energy("CH4",temperature=1500))'
- say: "Eb h2o dimer 3.0A"
  study: 'report(binding_energy(dimer("H2O",distance=3.0)))'
- say: "nh sing/trip splitting"
  study: ['report(spin_gap("NH"))', 'report(spin_gap("NH",multiplicities=(1,3)))']
- say: "gaas Egap direct?"
  study: 'report(band_gap(crystal("GaAs")))'
